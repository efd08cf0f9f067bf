# The largest standard ship, and the only one with screens.
name: Dreadnought
note: >-
  Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed. Its two
  sections of 50 Hull and 50 Structure are played as one.
tl: 14
cost: 2,768,145,000
tons: 5000
hull: 100
structure: 100
hardpoints: 50
armour: 14
stealth: true
thrust: 2
jump: 2
fuel: 1096
electronics: Very Advanced
computer:
  model: 6
  fib: true
  software: [Security/2]
turrets:
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
bays:
  - fusion gun
  - fusion gun
  - fusion gun
  - fusion gun
  - fusion gun
  - fusion gun
  - fusion gun
  - fusion gun
  - fusion gun
  - fusion gun
  - missile bank
  - missile bank
  - missile bank
  - missile bank
  - missile bank
screens: [meson screen, nuclear damper]
ammunition: {smart missiles: 3600}
crew: {skill: 1, size: 223, captain: true, marines: 60}
craft:
  - {use: fighter, count: 20}
  - {use: cutter, count: 2}
