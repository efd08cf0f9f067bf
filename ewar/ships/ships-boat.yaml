# A fast, unarmed tender.
name: Ship's Boat
note: Figures from the Cepheus Engine SRD (Open Game Content).
tl: 9
cost: 16,677,000
tons: 30
hull: 0
structure: 1
hardpoints: 1
armour: 0
thrust: 6
jump: 0
fuel: 1.2
electronics: Standard
computer:
  model: 1
crew: {skill: 1, size: 1}
