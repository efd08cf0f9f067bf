name: Fleet Action
note: >-
  A squadron and its hired ally attack a monitor and its fighters. It turns on concentrating
  fire: how much of the defence they can wreck before two boats come up on turn 4.
range: Long
turn_limit: 60
sides:
  Navy:
    doctrine: navy
    allies: [Mercenaries]
    ships:
      - use: light-cruiser
        add:
          crew:
            members: [{name: Commodore Ashe, post: captain, int: 10, skills: {tactics: 3, leadership: 2}}]
      - corvette
  Mercenaries:
    morale: {flee: 25, surrender: 60}    # they are not paid to die
    range: {Defenders: Medium}
    ships: [jamming-corsair]
  Defenders:
    ships: [system-monitor]
    reinforcements:
      - {turn: 4, ships: [{use: system-defense-boat, count: 2}]}
variants:
  late boats:
    Defenders.reinforcements.1.turn: 10
  no fighters:
    System Monitor.craft: []
  High Guard lasers:               # the lasers that these ships were designed with
    house_rules.high_guard_lasers: true
