# Fights by the book, with craft out and a lock held, and withdraws rather than lose the ship.
name: navy
morale: {flee: 60, jump: 60, surrender: 90, odds: 8}
priorities:                      # at each choice, the first that fits; otherwise as `standard`
  - call for help
  - launch craft if enemy armour < 6
  - repair if blind
  - attack missiles if missiles >= 6 and chance >= 50
  - lock if chance >= 40 and damage < 25
  - board if not enemy armed and not enemy faster
