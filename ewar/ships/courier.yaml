# An unarmed mail carrier whose only defence is speed.
name: Courier
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 9
cost: 35,928,000
tons: 100
hull: 2
structure: 2
hardpoints: 1
armour: 2
thrust: 4
jump: 2
fuel: 28
electronics: Basic Civilian
computer:
  model: 2
  software: [Security/2, Jump Control/2]
crew: {skill: 1, size: 3}
