name: The Duke's Ledger
note: >-
  An unarmed spy wants one file from a yacht before it jumps. It turns on
  data theft: getting into the records before the bodyguard's laser finds the spy.
range: Medium
turn_limit: 30
sides:
  Spies:
    goal: steal
    data: Ledger
    ships: [spy-scout]
  Household:
    goal: escape
    doctrine: {never: [shut down, go dark]}   # a duke does not skulk
    ships:
      - use: yacht
        name: Ducal Yacht
        can_jump_from_turn: 6
        computer: {model: 6, software: [Security/5, Jump Control/2], data: [Ledger, Guest List]}
      - use: scout
        name: Bodyguard
        can_jump_from_turn: 6
        electronics: Advanced
        turrets: [[beam laser, datacaster]]
variants:
  Security/4:
    Ducal Yacht.computer.software.Security: 4
  running dark:                    # a ship with its sensors off cannot be hacked
    Household.doctrine: standard
  early jump:
    Ducal Yacht.can_jump_from_turn: 3
