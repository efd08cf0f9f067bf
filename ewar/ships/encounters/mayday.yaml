name: Mayday
note: >-
  A pirate runs down a trader within earshot of the system's patrol. It turns on jamming:
  a defence boat arrives three turns after one distress call gets through.
range: Long
turn_limit: 40
sides:
  Pirates:
    goal: capture
    doctrine: pirate
    ambush: true                 # so that the jamming comes before the first call
    ships: [jamming-corsair]
  Merchants:
    doctrine: merchant
    morale: {odds: never}        # it holds out for a break in the jamming
    ships:
      - {use: frontier-trader, name: Honest Penny, electronics: Advanced, crew.skill: 2}
    reinforcements:
      - {after_call: 3, range: Medium, ships: [system-defense-boat]}
variants:
  no jammers:
    Jamming Corsair.turrets.4: [beam laser]
    Jamming Corsair.electronics: Basic Civilian
  civilian sensors:
    Honest Penny.electronics: Basic Civilian
  distant patrol:
    Merchants.reinforcements.1.after_call: 8
