# The largest small craft: an unarmed cargo lighter.
name: Shuttle
note: Figures from the Cepheus Engine SRD (Open Game Content).
tl: 9
cost: 25,587,000
tons: 90
hull: 1
structure: 1
hardpoints: 1
armour: 0
thrust: 3
jump: 0
fuel: 1.9
electronics: Standard
computer:
  model: 1
crew: {skill: 1, size: 2}
