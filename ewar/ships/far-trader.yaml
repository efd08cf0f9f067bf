# A free trader with twice the reach. Both hardpoints are empty.
name: Far Trader
note: >-
  An approximation, not the published design, which is in no SRD. Check it against your book.
  Its armour is the Frontier Trader's, and its software and crew are assumed.
tons: 200
armour: 2
thrust: 1
jump: 2
electronics: Basic Civilian
computer:
  model: 1
  bis: true
  software: [Jump Control/2]
crew: {skill: 1}
