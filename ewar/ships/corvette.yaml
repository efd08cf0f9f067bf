# A small, stealthy warship that outruns nearly everything.
name: Corvette
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 11
cost: 194,445,000
tons: 300
hull: 6
structure: 6
hardpoints: 3
armour: 8
stealth: true
thrust: 6
jump: 2
fuel: 96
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
crew: {skill: 1, size: 18, captain: true, marines: 10}
