# A quick, unarmed cargo boat.
name: Pinnace
note: Figures from the Cepheus Engine SRD (Open Game Content).
tl: 9
cost: 18,567,000
tons: 40
hull: 0
structure: 1
hardpoints: 1
armour: 0
thrust: 5
jump: 0
fuel: 1.5
electronics: Standard
computer:
  model: 1
crew: {skill: 1, size: 1}
