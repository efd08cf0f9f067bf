# An escort with armour that turret lasers barely scratch.
name: Destroyer
note: >-
  Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed. Thrust, jump
  and crew are as printed, though the drive letters give Thrust 3 and Jump 1, and the listed
  posts come to 25.
tl: 11
cost: 422,775,000
tons: 800
hull: 16
structure: 16
hardpoints: 8
armour: 11
stealth: true
thrust: 4
jump: 2
fuel: 368
electronics: Advanced
computer:
  model: 3
  fib: true
  software: [Security/2]
turrets:
  - [missile rack, missile rack, missile rack]
  - [missile rack, missile rack, missile rack]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
ammunition: {smart missiles: 360}
crew: {skill: 1, size: 23, captain: true, marines: 10}
craft:
  - use: ships-boat
