name: Blind Side
note: >-
  Belters stumble on a raider that is lying dark, and could destroy any of them in a turn. It turns
  on sensor overload: the cutters must blind it again each time that it mends its sensors.
range: Long
turn_limit: 60
sides:
  Belters:
    ships:
      - {use: dazzler-cutter, count: 2}
      - use: asteroid-miner
        name: Armed Miner
        count: 2
        turrets: [[particle beam], [particle beam]]
  Raiders:
    doctrine: pirate
    ambush: true                 # it acts first, so each repair comes before the next overload
    ships:
      - {use: raider, craft: [], condition: {sensors_off: true}}
variants:
  cutters first:                 # now the raider repairs its sensors in time to fire
    Raiders.ambush: false
    Belters.ambush: true
  one cutter:
    Dazzler Cutter.count: 1
  better sensors:                  # overload damage must beat the suite's TL
    Raider.electronics: Very Advanced
