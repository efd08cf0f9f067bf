# The smallest starship here with a bay weapon.
name: Light Cruiser
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 11
cost: 597,870,000
tons: 1000
hull: 20
structure: 20
hardpoints: 10
armour: 11
stealth: true
thrust: 3
jump: 2
fuel: 344
electronics: Advanced
computer:
  model: 3
  fib: true
  software: [Security/2]
turrets:
  - [missile rack, missile rack, missile rack]
  - [missile rack, missile rack, missile rack]
  - [missile rack, missile rack, missile rack]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
bays:
  - particle beam
ammunition: {smart missiles: 540}
crew: {skill: 1, size: 43, captain: true, marines: 20}
craft:
  - {use: fighter, count: 4}
  - use: ships-boat
