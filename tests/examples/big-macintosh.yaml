# The article's attacker. Tests rely on these figures, so they are never tuned.
name: Big Macintosh
tons: 400
armour: 4
thrust: 3
jump: 2
electronics: Countermeasures
computer:
  model: 4
  software: [Intrusion/3, Security/2, ICE/1, Fire Control/2, Jump Control/2]
  viruses:
    - {name: Sour Apple, tl: 14, strength: 2, tasks: [damage m-drive]}
  rig:
    case: Standard
    processors: [NovaII]
    memory: 14D
turrets:
  - [datacaster]
  - [beam laser, beam laser, datacaster]
  - [pulse laser, sandcaster, datacaster]
  - [beam laser, missile rack, missile rack]
ammunition: {smart missiles: 24, sand: 20}
crew:
  skill: 1
  members:
    - {name: Doc CJ, post: datacaster, int: 12, edu: 11, skills: {computers: 3, comms: 1, sensors: 1}}
    - {name: Karr Tsonka, post: datacaster, int: 9, edu: 9, skills: {comms: 3, sensors: 2}}
