name: Run for the Limit
note: >-
  A slow trader must last until it can jump on turn 7. It turns on the jump drive: whether the
  corsair can wreck it, or hold it with an override, before then.
range: Long
turn_limit: 30
sides:
  Traders:
    goal: escape
    doctrine: merchant
    morale: {surrender: 90, odds: never}
    ships:
      - {use: hardened-trader, name: Late Delivery, can_jump_from_turn: 7}
  Pirates:
    goal: capture
    doctrine: pirate
    ambush: true                 # so that an override comes before the jump
    ships:
      - use: corsair
        computer: {model: 5, software: [Intrusion/3, Security/2]}
        add:
          turrets: [[datacaster]]
          crew:
            members: [{name: Latchkey, post: datacaster, int: 12, skills: {computers: 3, sensors: 1}}]
variants:
  stock computer:
    Late Delivery.computer: {model: 1, bis: true, software: [Jump Control/2]}
  deep in the well:
    Late Delivery.can_jump_from_turn: 12
  unrefined fuel:
    Late Delivery.unrefined_fuel: true
