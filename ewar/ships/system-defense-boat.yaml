# Fast and armoured, with no jump drive and only civilian sensors.
name: System Defense Boat
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 9
cost: 171,574,000
tons: 400
hull: 8
structure: 8
hardpoints: 4
armour: 8
thrust: 6
jump: 0
fuel: 48
electronics: Basic Civilian
computer:
  model: 2
  fib: true
  software: [Security/2]
turrets:
  - [missile rack, missile rack, missile rack]
  - [missile rack, missile rack, missile rack]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
ammunition: {smart missiles: 360}
crew: {skill: 1, size: 18, captain: true, marines: 10}
