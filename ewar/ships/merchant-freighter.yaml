# A bulk hauler with four empty hardpoints.
name: Merchant Freighter
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 9
cost: 59,814,000
tons: 400
hull: 8
structure: 8
hardpoints: 4
armour: 2
thrust: 1
jump: 1
fuel: 48
electronics: Basic Civilian
computer:
  model: 2
  software: [Security/2]
crew: {skill: 1, size: 3}
