# A noble's unarmed runabout.
name: Yacht
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 9
cost: 26,388,000
tons: 100
hull: 2
structure: 2
hardpoints: 1
armour: 2
thrust: 2
jump: 2
fuel: 24
electronics: Basic Civilian
computer:
  model: 2
  software: [Security/2, Jump Control/2]
crew: {skill: 1, size: 3}
