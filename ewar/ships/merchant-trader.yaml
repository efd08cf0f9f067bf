# A slow, unarmed trader with two empty hardpoints.
name: Merchant Trader
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 9
cost: 34,929,000
tons: 200
hull: 4
structure: 4
hardpoints: 2
armour: 2
thrust: 1
jump: 1
fuel: 24
electronics: Basic Civilian
computer:
  model: 2
  software: [Security/2]
crew: {skill: 1, size: 3}
