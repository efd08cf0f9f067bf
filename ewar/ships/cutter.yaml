# An unarmed boat built around a 30-ton module, which the price leaves out.
name: Cutter
note: Figures from the Cepheus Engine SRD (Open Game Content).
tl: 9
cost: 24,305,000
tons: 50
hull: 1
structure: 1
hardpoints: 1
armour: 0
thrust: 4
jump: 0
fuel: 1.3
electronics: Standard
computer:
  model: 1
crew: {skill: 1, size: 1}
