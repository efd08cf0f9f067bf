# The article's defender. Tests rely on these figures, so they are never tuned.
name: Zhodani SDB
tons: 400
armour: 4
thrust: 5
electronics: Countermeasures
computer:
  model: 6
  software: [Security/3, Intrusion/1, Evade/1]
turrets:
  - [datacaster]
  - [beam laser, beam laser]
  - [pulse laser, sandcaster]
  - [missile rack, missile rack, datacaster]
ammunition: {smart missiles: 36, sand: 20}
crew: {skill: 1}
