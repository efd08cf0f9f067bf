# As it stood after Border Incident, 6 turns: fighting.
name: Zhodani SDB
tons: 400
armour: 4
thrust: 5
electronics: {suite: Countermeasures}
computer:
  model: 6
  software: [Security/3, Intrusion/1, Evade/1]
turrets:
  - [datacaster]
  - [beam laser, beam laser, beam laser]
  - [pulse laser, sandcaster]
  - [missile rack, missile rack, datacaster]
ammunition: {smart missiles: 26, sand: 9}
crew: {skill: 2}
condition:
  hits: {fuel: 2, sensors: 1, turret 2: 1}
  fuel: 6.4
