# Eighteen beam lasers and a boarding party, for pirates and mercenaries.
name: Raider
note: >-
  Figures from the Cepheus Engine SRD (Open Game Content). Security/2 is assumed. The SRD prints
  Hull 6, Structure 6 and 3 hardpoints; these are corrected to what 600 tons and six turrets
  call for.
tl: 9
cost: 310,851,000
tons: 600
hull: 12
structure: 12
hardpoints: 6
armour: 8
thrust: 4
jump: 1
fuel: 108
electronics: Basic Civilian
computer:
  model: 2
  fib: true
  software: [Security/2]
turrets:
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
  - [beam laser, beam laser, beam laser]
crew: {skill: 1, size: 24, captain: true, marines: 10}
craft:
  - {use: fighter, count: 2}
  - use: ships-boat
