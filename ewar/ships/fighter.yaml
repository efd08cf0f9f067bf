# One seat and one laser.
name: Fighter
note: >-
  Figures from the Cepheus Engine SRD (Open Game Content). Its fixed mount is played as a
  turret.
tl: 9
cost: 10,841,000
tons: 10
hull: 0
structure: 1
hardpoints: 1
armour: 0
thrust: 6
jump: 0
fuel: 1.5
electronics: Standard
computer:
  model: 1
  fib: true
turrets:
  - [pulse laser]
crew: {skill: 1, size: 1}
