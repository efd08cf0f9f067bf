# A slow ferry and lifeboat.
name: Launch
note: Figures from the Cepheus Engine SRD (Open Game Content).
tl: 9
cost: 4,797,000
tons: 20
hull: 0
structure: 1
hardpoints: 1
armour: 0
thrust: 1
jump: 0
fuel: 0.4
electronics: Standard
computer:
  model: 1
crew: {skill: 1, size: 1}
