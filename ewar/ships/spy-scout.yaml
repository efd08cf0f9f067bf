# A refit that steals secrets. It has no guns, a hull that is hard to lock, and one fine hacker.
use: scout
name: Spy Scout
note: An electronic-warfare refit of ewar's own design, on an approximate scout.
stealth: true
thrust: 4
electronics: Very Advanced
computer: {model: 5, software: [Intrusion/3, Security/3, Evade/2, Jump Control/2]}
turrets: [[datacaster]]
add:
  crew:
    members: [{name: Magpie, post: datacaster, int: 12, skills: {computers: 3, comms: 1, sensors: 1}}]
