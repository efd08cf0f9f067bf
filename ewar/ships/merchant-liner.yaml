# An unarmed passenger ship. Add `passengers` to its crew to fill the cabins.
name: Merchant Liner
note: Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed.
tl: 9
cost: 70,209,000
tons: 300
hull: 6
structure: 6
hardpoints: 3
armour: 2
thrust: 1
jump: 1
fuel: 38
electronics: Basic Civilian
computer:
  model: 2
  software: [Security/2]
crew: {skill: 1, size: 7}
