name: Run for the Limit
note: >-
  A slow trader must last until it can jump on turn 7. It turns on the jump drive: whether the
  corsair can wreck it with a virus, or hold it with an override, before then.
range: Long
turn_limit: 60
sides:
  Traders:
    goal: escape
    doctrine: {use: merchant, add: {never: [go dark]}}   # it needs its sensors for the plot
    morale: {surrender: 75}
    ships:
      - {use: hardened-trader, name: Late Delivery, can_jump_from_turn: 7}
  Pirates:
    goal: capture
    doctrine: pirate
    ambush: true                 # so that an override comes before the jump
    ships:
      - use: corsair
        computer:
          model: 5
          software: [Intrusion/3, Security/2]
          viruses: [{name: Anchor, tl: 12, strength: 5, tasks: [damage j-drive]}]
        add:
          turrets: [[datacaster]]
          crew:
            members: [{name: Latchkey, post: datacaster, int: 12, skills: {computers: 3, sensors: 1}}]
variants:
  no virus:
    Corsair.computer.viruses: []
  deep in the well:
    Late Delivery.can_jump_from_turn: 12
  Security/5:
    Late Delivery.computer.software.Security: 5
