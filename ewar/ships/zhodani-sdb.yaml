# The defender in the Datacasters article. It is fast, and its computer is well guarded.
name: Zhodani SDB
note: >-
  The Datacasters article gives its electronics, computer TL and Security/3.
  Every other figure is ewar's own.
tons: 400
armour: 4
thrust: 5
electronics: Countermeasures     # TL 13 and DM +4
computer:
  model: 6                       # a TL 14 machine
  software: [Security/3, Intrusion/1, Evade/1]
turrets:
  - [datacaster]
  - [beam laser, beam laser, beam laser]
  - [pulse laser, sandcaster]
  - [missile rack, missile rack, datacaster]
ammunition: {smart missiles: 36, sand: 20}
crew: {skill: 2}
