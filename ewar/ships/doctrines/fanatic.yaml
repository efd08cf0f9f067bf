# Never runs and never surrenders, and fires at anything that it can hurt.
name: fanatic
morale: {flee: never, jump: never, surrender: never, odds: never}
never: [call for help, go dark]
priorities:                      # at each choice, the first that fits; otherwise as `standard`
  - launch craft
  - fire
  - board if crippled
