# A belter's unarmed workboat.
name: Asteroid Miner
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 9
cost: 33,219,000
tons: 200
hull: 4
structure: 4
hardpoints: 2
armour: 2
thrust: 1
jump: 1
fuel: 44
electronics: Basic Civilian
computer:
  model: 2
  software: [Security/2]
crew: {skill: 1, size: 3}
