# As it stood after Border Incident, 6 turns: surrendered.
name: Big Macintosh
tons: 400
armour: 4
thrust: 3
jump: 2
electronics: {suite: Countermeasures}
computer:
  model: 4
  software: [Intrusion/3, Security/2, ICE/1, Fire Control/2, Jump Control/2]
  viruses:
    - name: Sour Apple
      tl: 14
      strength: 2
      tasks: [damage m-drive]
  rig:
    - case: Standard
      processors: [NovaII]
      memory: 20D
turrets:
  - [datacaster]
  - [beam laser, beam laser, datacaster]
  - [pulse laser, sandcaster, datacaster]
  - [beam laser, missile rack, missile rack]
ammunition: {smart missiles: 14, sand: 17}
crew:
  members:
    - name: Doc CJ
      post: [datacaster]
      int: 12
      edu: 11
      skills: {Computers: 3, Comms: 1, Sensors: 1}
    - name: Karr Tsonka
      post: [datacaster]
      int: 9
      edu: 9
      skills: {Comms: 3, Sensors: 2}
condition:
  hull: 0
  structure: 2
  armour: 0
  hits: {m-drive: 3, fuel: 1, turret 2: 1}
  fuel: 87.6
  wounds: {Engineer: 8}
