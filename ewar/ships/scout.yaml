# The detached-duty scout/courier, with its turret still empty.
name: Scout
note: >-
  An approximation, not the published design, which is in no SRD. Check it against your book.
  Its software and crew are assumed.
tons: 100
armour: 4
thrust: 2
jump: 2
electronics: Basic Military      # good enough for a datacaster
computer:
  model: 1
  bis: true
  software: [Jump Control/2]
crew: {skill: 1}
