# A chartmaker with nine beam lasers and a thin skin.
name: Survey Vessel
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 11
cost: 120,969,000
tons: 300
hull: 6
structure: 6
hardpoints: 3
armour: 2
thrust: 2
jump: 1
fuel: 72
electronics: Basic Civilian
computer:
  model: 2
  software: [Security/2]
turrets:
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
crew: {skill: 1, size: 14, captain: true}
craft:
  - {use: launch, count: 2}
