# A missile ship and carrier: 48 missiles a turn, and a dozen fighters.
name: Heavy Cruiser
note: >-
  Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed. The crew is as
  printed, though the listed posts come to 80.
tl: 11
cost: 1,146,915,000
tons: 2000
hull: 40
structure: 40
hardpoints: 20
armour: 11
stealth: true
thrust: 2
jump: 2
fuel: 452
electronics: Advanced
computer:
  model: 3
  fib: true
  software: [Security/2]
turrets:
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
bays:
  - missile bank
  - missile bank
  - missile bank
  - missile bank
ammunition: {smart missiles: 2160}
crew: {skill: 1, size: 79, captain: true, marines: 30}
craft:
  - {use: fighter, count: 12}
  - {use: cutter, count: 2}
