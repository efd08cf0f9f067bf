# Particle beams at Thrust 6, with no jump drive and only civilian sensors.
name: System Monitor
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 9
cost: 610,461,000
tons: 1000
hull: 20
structure: 20
hardpoints: 10
armour: 9
thrust: 6
jump: 0
fuel: 88
electronics: Basic Civilian
computer:
  model: 2
  fib: true
  software: [Security/2]
turrets:
  - [missile rack, missile rack, missile rack]
  - [missile rack, missile rack, missile rack]
  - [missile rack, missile rack, missile rack]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [particle beam, particle beam, particle beam]
  - [particle beam, particle beam, particle beam]
  - [particle beam, particle beam, particle beam]
bays:
  - particle beam
ammunition: {smart missiles: 1080}
crew: {skill: 1, size: 45, captain: true, marines: 20}
craft:
  - {use: fighter, count: 8}
  - use: ships-boat
