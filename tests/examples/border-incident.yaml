# The article's two ships, named by path. Tests rely on these figures.
name: Border Incident
range: Medium
turn_limit: 60
sides:
  Travellers:
    ships: [big-macintosh.yaml]
  Zhodani:
    goal: defeat
    doctrine: standard
    ships:
      - use: zhodani-sdb.yaml
        count: 1
variants:
  better ICE:
    Big Macintosh.computer.software: [Intrusion/3, ICE/2, Fire Control/2, Jump Control/2]
  long range:
    range: Long
  as the article's example:
    house_rules.breach_adds_effect: false
