name: Article Examples
note: >-
  The three worked examples of the Datacasters article, with its dice. The article gives each
  roll to hit as a total, so the crews' skills and the faces that make those totals are ewar's own.
  Run it with -v to see the working.
range: Medium                    # where a datacaster takes no range DM
turn_limit: 3
sides:
  Travellers:
    doctrine: stand-and-fire     # with nothing to fire, it does only what is ordered below
    ships:
      - name: Big Macintosh      # written out, so that it keeps to the article's figures
        tons: 400
        electronics: Countermeasures             # TL 13 and DM +4
        computer: {model: 4, software: [Intrusion/3]}    # TL 12
        turrets: [[datacaster], [datacaster]]
        crew:
          members:
            - {name: Doc CJ, post: datacaster, int: 12, skills: {computers: 3}}
            - {name: Karr Tsonka, post: datacaster, int: 9, skills: {comms: 3}}
  Zhodani:
    doctrine: stand-and-fire
    ships:
      - name: Zhodani SDB
        tons: 400
        electronics: Countermeasures
        computer: {model: 6, software: [Security/3]}     # TL 14
        turrets: [[datacaster]]
        crew: {skill: 1}
orders:
  - {turn: 1, ship: Big Macintosh, by: Karr Tsonka, order: overload Zhodani SDB}
  - {turn: 1, ship: Zhodani SDB, order: overload Big Macintosh}
  - {turn: 2, ship: Big Macintosh, by: Doc CJ, order: hack Zhodani SDB}
  - {turn: 3, ship: Zhodani SDB, order: kick out Big Macintosh datacaster 1}
dice:
  - {turn: 1, ship: Big Macintosh, roll: initiative, total: 9}
  - {turn: 1, ship: Zhodani SDB, roll: initiative, total: 6}
  # Karr totals 9, and 5 + 4 + 1 falls short of TL 13: no damage.
  - {turn: 1, ship: Big Macintosh, roll: overload, faces: [2, 3]}
  - {turn: 1, ship: Big Macintosh, roll: overload damage, faces: [5]}
  # The Zhodani totals 12, and 6 + 4 + 4 beats TL 13: one sensor hit.
  - {turn: 1, ship: Zhodani SDB, roll: overload, faces: [5, 6]}
  - {turn: 1, ship: Zhodani SDB, roll: overload damage, faces: [6]}
  # Doc CJ totals 15, and rolls a 6 for the breach.
  - {turn: 2, ship: Big Macintosh, roll: hack, faces: [4, 6]}
  - {turn: 2, ship: Big Macintosh, roll: breach, faces: [6]}
  # The worst possible roll, which still ejects a breach of 1.
  - {turn: 3, ship: Zhodani SDB, roll: kick out, faces: [1, 1]}
variants:
  as printed:                    # the example leaves out the Effect: a breach of 1
    house_rules.breach_adds_effect: false
  literal formula:               # Security/3 counts as 3, not 6: a breach of 7
    house_rules.security_value: level
