name: Salvage Rights
note: >-
  Salvors race to board a crippled, infected corsair. It turns on boarding, and on whether
  their hacker can open the doors and cut the gravity before the pirates mend the drive.
range: Close
turn_limit: 60
sides:
  Salvors:
    goal: capture
    ships:
      - use: far-trader
        name: Finders Keepers
        armour: 4
        thrust: 2
        electronics: Basic Military
        computer: {model: 3, software: [Intrusion/2, Security/2, Jump Control/2]}
        turrets: [[datacaster], [sandcaster, sandcaster]]
        ammunition: {sand: 20}
        crew:
          marines: 6
          members: [{name: Crowbar, post: datacaster, int: 12, skills: {computers: 4, sensors: 1}}]
  Pirates:
    goal: escape
    ships:
      - use: corsair
        name: Broken Tooth
        computer.software: [Security/1]
        crew: {skill: 2}
        condition:
          hull: 2
          armour: 2
          hits: {m-drive: 3, j-drive: 3, turret 1: 3, turret 2: 3, turret 3: 1}
          viruses: [{name: Parting Gift, tl: 9, strength: 1, tasks: [shutdown m-drive]}]
variants:
  no hacker:
    Finders Keepers.turrets.1: [sandcaster]
    Finders Keepers.crew.members: []
  clean computer:
    Broken Tooth.condition.viruses: []
  green pirates:
    Broken Tooth.crew.skill: 1
