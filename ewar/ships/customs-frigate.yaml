# A refit that takes ships whole. It has a drive-stopping virus for the two commonest computers.
use: patrol-frigate
name: Customs Frigate
note: An electronic-warfare refit of ewar's own design. Security/2 is assumed.
turrets: [[datacaster, datacaster], [pulse laser], [beam laser, sandcaster]]
ammunition: {sand: 20}
add:
  computer:
    software: [Intrusion/2]
    viruses:                     # a Model 1 is TL 7, and a Model 2 is TL 9
      - {name: Wheel Clamp 7, tl: 7, strength: 5, tasks: [shutdown m-drive, shutdown j-drive]}
      - {name: Wheel Clamp 9, tl: 9, strength: 5, tasks: [shutdown m-drive, shutdown j-drive]}
  crew:
    members: [{name: Inspector Oru, post: datacaster, int: 10, skills: {computers: 3, sensors: 1}}]
