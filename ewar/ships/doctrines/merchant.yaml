# Calls for help and runs, and would sooner lose the cargo than the crew.
name: merchant
morale: {flee: 0, jump: 0, surrender: 50, odds: 5}
never: [board, launch craft]
priorities:                      # at each choice, the first that fits; otherwise as `standard`
  - jump
  - call for help
  - flee if enemy armed and losing
