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
    ambush: true
    ships:
      - {use: raider, craft: [], condition: {sensors_off: true}}
variants:
  wide awake:
    Raider.condition.sensors_off: false
  one cutter:
    Dazzler Cutter.count: 1
  better sensors:                  # overload damage must beat the suite's TL
    Raider.electronics: Very Advanced
