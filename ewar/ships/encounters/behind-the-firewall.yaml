# The Zhodani boat's network is invented. `ewar whatif` fights it under each of the five systems.
name: Behind the Firewall
note: >-
  The Big Macintosh needs a boat's patrol orders. Getting into its computer is only the start: the
  orders, the guns and the helm are all behind a firewall.
range: Medium
turn_limit: 60
intrusion: traveller
sides:
  Travellers:
    goal: steal
    data: Patrol Orders
    ships: [big-macintosh]
  Zhodani:
    ships:
      - use: zhodani-sdb
        computer.model: 4
        computer.software: [Security/1, Intrusion/1, Evade/1]
        computer.data: [Patrol Orders]
        network:
          terminals:
            - {name: Antenna, to: [Signals]}     # a datacaster comes in at the first terminal
          computers:
            - name: Signals
              programs:
                - {name: Comms, type: communication}
            - name: Core
              programs:
                - {name: Firewall, type: firewall, level: 4, native: {tne: 13, d6: 7, rangers: 13}}
                - {name: Log, type: information storage, data: [Patrol Orders]}
                - {name: Gunnery, type: control, works: [weapons]}
                - {name: Drive, type: drive}
                - {name: Watchdog, type: watchdog}
                - {name: Sentinel, type: ICE, level: 5}
              countermeasures:
                - {type: alarm}
                - {type: lockout, after: 2}
          channels:
            - Signals/Comms -- Core
variants:
  tne: {intrusion: tne}
  d6: {intrusion: d6}
  rangers: {intrusion: rangers}
  frontiers: {intrusion: frontiers}
