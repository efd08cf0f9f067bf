name: Border Incident
note: >-
  The two ships of the Datacasters article meet. It turns on whether Doc CJ can get past
  Security/3 on a computer two TLs better than the Big Macintosh's.
range: Medium
turn_limit: 60
sides:
  Travellers:
    ships: [big-macintosh]       # a library name; a file's path or a whole ship also does
  Zhodani:
    goal: defeat
    doctrine: standard
    ships:
      - use: zhodani-sdb         # add keys here to change the design for this encounter
        count: 1
variants:                        # `ewar whatif` compares each with the encounter as written
  better ICE:                    # it helps only against an enemy that hacks
    Big Macintosh.computer.software: [Intrusion/3, ICE/2, Fire Control/2, Jump Control/2]
  long range:
    range: Long
  as the article's example:
    house_rules.breach_adds_effect: false
