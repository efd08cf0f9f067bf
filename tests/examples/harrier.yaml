name: Harrier
use: far trader
electronics: Basic Military
computer: {model: 2, software: [Intrusion/3, Security/2, Jump Control/2]}
turrets:
  - [beam laser, beam laser]
  - [datacaster, sandcaster]
ammunition: {sand: 20}
crew:
  only: true
  members:
  - {name: Mara Okonkwo, str: 7, dex: 10, end: 8, int: 11, edu: 9, soc: 6, post: pilot, skills: {Pilot (spacecraft): 2, Gunner (turrets): 1, Computers: 3}}
  - {name: Jek Tarrow, str: 9, dex: 11, end: 9, int: 6, edu: 7, soc: 5, post: gunner, skills: {Gunner (turrets): 2}}
  - {name: Sable, str: 5, dex: 8, end: 6, int: 12, edu: 11, soc: 7, post: datacaster, skills: {Computers: 3, Comms: 1, Sensors: 1}}
  - {name: Doc Imre, str: 6, dex: 7, end: 7, int: 9, edu: 12, soc: 8, post: gunner, skills: {Gunner (turrets): 0}}
  - {name: Hroth, str: 10, dex: 7, end: 10, int: 8, edu: 9, soc: 4, post: [engineer, damage control], skills: {Engineer (j-drive): 2, Mechanic: 2}}
