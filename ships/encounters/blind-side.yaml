name: Blind Side
note: >-
  Belters ambush a raider that could destroy any of them in a turn. It turns on sensor overload:
  a ship with its sensors disabled cannot fire past Adjacent, if the cutters strike first.
range: Medium
turn_limit: 40
sides:
  Belters:
    ambush: true
    ships:
      - {use: dazzler-cutter, count: 2}
      - use: asteroid-miner
        name: Armed Miner
        count: 2
        turrets: [[beam laser, beam laser], [particle beam]]
  Raiders:
    ships:
      - {use: raider, craft: []}
variants:
  no ambush:
    Belters.ambush: false
  one cutter:
    Dazzler Cutter.count: 1
  better sensors:                  # overload damage must beat the suite's TL
    Raider.electronics: Very Advanced
