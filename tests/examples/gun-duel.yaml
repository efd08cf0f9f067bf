# Twin gunboats with lasers alone. Tests and the speed benchmark rely on these figures.
name: Gun Duel
range: Short
turn_limit: 100
sides:
  Red:
    doctrine: stand-and-fire
    ships:
      - &gunboat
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
