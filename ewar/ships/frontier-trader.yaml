# A merchant armed for the lawless routes.
name: Frontier Trader
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 9
cost: 82,314,000
tons: 300
hull: 6
structure: 6
hardpoints: 3
armour: 2
thrust: 2
jump: 1
fuel: 42
electronics: Basic Civilian
computer:
  model: 2
  software: [Security/2]
turrets:
  - [pulse laser, pulse laser, pulse laser]
  - [pulse laser, pulse laser, pulse laser]
  - [sandcaster, sandcaster, sandcaster]
ammunition: {sand: 100}
crew: {skill: 1, size: 8}
