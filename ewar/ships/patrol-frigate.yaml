# A customs and patrol ship with a pair of fighters.
name: Patrol Frigate
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 11
cost: 180,675,000
tons: 300
hull: 6
structure: 6
hardpoints: 3
armour: 8
stealth: true
thrust: 4
jump: 2
fuel: 84
electronics: Advanced
computer:
  model: 3
  fib: true
  software: [Security/2]
turrets:
  - [missile rack, missile rack, missile rack]
  - [missile rack, missile rack, missile rack]
  - [beam laser, beam laser, beam laser]
ammunition: {smart missiles: 120}
crew: {skill: 1, size: 20, captain: true, marines: 10}
craft:
  - {use: fighter, count: 2}
