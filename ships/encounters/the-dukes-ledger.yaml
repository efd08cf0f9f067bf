name: The Duke's Ledger
note: >-
  An unarmed spy wants one file from a yacht before it jumps. It turns on
  data theft: getting into the records, and sending them home past the bodyguard's jamming.
range: Medium
turn_limit: 30
sides:
  Spies:
    goal: steal
    data: Ledger
    ships: [spy-scout]
  Household:
    goal: escape
    ships:
      - use: yacht
        name: Ducal Yacht
        can_jump_from_turn: 6
        computer: {model: 4, software: [Security/3, Jump Control/2], data: [Ledger, Guest List]}
      - use: scout
        name: Bodyguard
        can_jump_from_turn: 6
        electronics: Advanced
        turrets: [[beam laser, datacaster]]
variants:
  Security/5:
    Ducal Yacht.computer.software.Security: 5
  a virus to do the stealing:
    Spy Scout.computer.viruses: [{name: Jackdaw, tl: 12, strength: 3, tasks: [steal Ledger]}]
  early jump:
    Ducal Yacht.can_jump_from_turn: 3
