# A pirate: quick enough to catch a trader, with boarders to take it.
name: Corsair
note: >-
  An approximation, not the published design, which is in no SRD. Check it against your book.
  Its armour, electronics, number of lasers and crew are ewar's own. Security/2 is assumed.
tons: 400
armour: 4
thrust: 3
jump: 2
electronics: Basic Military
computer:
  model: 2
  software: [Security/2, Jump Control/2]
turrets:                         # one hardpoint is free
  - [beam laser]
  - [beam laser]
  - [beam laser]
crew: {skill: 1, captain: true, marines: 6}
