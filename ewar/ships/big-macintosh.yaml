# The attacker in the Datacasters article. It has two expert operators and a virus in store.
name: Big Macintosh
note: >-
  The Datacasters article gives its electronics, computer TL and Intrusion/3.
  Every other figure is ewar's own.
tons: 400                        # which gives Hull 8 and Structure 8
armour: 4
thrust: 3
jump: 2
electronics: Countermeasures     # TL 13 and DM +4
computer:
  model: 4                       # a TL 12 machine
  software: [Intrusion/3, Security/2, ICE/1, Fire Control/2, Jump Control/2]
  viruses:                       # TL 14, to match the Zhodani SDB's Model 6
    - {name: Sour Apple, tl: 14, strength: 2, tasks: [damage m-drive]}
  rig:                           # the hardware that holds and runs those programs
    case: Standard
    processors: [NovaII]
    memory: 20D                  # 14D is in use; the rest leaves room for better software
turrets:
  - [datacaster]
  - [beam laser, beam laser, datacaster]
  - [pulse laser, sandcaster, datacaster]
  - [beam laser, missile rack, missile rack]
ammunition: {smart missiles: 24, sand: 20}
crew:
  skill: 1                       # for the unnamed hands, the third operator among them
  members:                       # Doc CJ works turret 1's datacaster, and Karr turret 2's
    - {name: Doc CJ, post: datacaster, int: 12, edu: 11, skills: {computers: 3, comms: 1, sensors: 1}}
    - {name: Karr Tsonka, post: datacaster, int: 9, edu: 9, skills: {comms: 3, sensors: 2}}
