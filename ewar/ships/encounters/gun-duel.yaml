name: Gun Duel
note: >-
  Twin gunboats trade laser fire, with no electronic warfare and no movement.
  Only the dice decide it. ewar's speed is measured on this fight.
range: Short
turn_limit: 100
sides:
  Red:
    doctrine: stand-and-fire
    ships:
      - &gunboat                 # Blue's ship repeats this one
        name: Red Gunboat
        tons: 400
        armour: 4
        thrust: 2
        electronics: Basic Military
        computer: {model: 2}
        turrets: [[beam laser], [beam laser], [beam laser], [beam laser]]
        crew: {skill: 1}
  Blue:
    doctrine: stand-and-fire
    ships:
      - {<<: *gunboat, name: Blue Gunboat}
