# Silences a victim, runs it down and boards it, but has no stomach for a real fight.
name: pirate
morale: {flee: 40, jump: 30, surrender: 75, odds: 3}
priorities:                      # at each choice, the first that fits; otherwise as `standard`
  - override records if enemy has the data
  - jam if enemy can call
  - override jump drive if enemy can jump
  - override helm if enemy fleeing and enemy faster
  - override doors if range = Adjacent and has marines
  - hold fire if range = Adjacent and has marines and enemies = 1 and not enemy armed and not enemy can jump
  - board if not losing
