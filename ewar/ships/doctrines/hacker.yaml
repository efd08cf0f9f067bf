# Goes for the enemy's computer whenever it has a fair chance, and guards its own.
name: hacker
never: [overload]                # blind sensors would end its own access
priorities:                      # at each choice, the first that fits; otherwise as `standard`
  - shut down if infected and not enemy hacked
  - override records if enemy has the data
  - upload virus
  - override weapons if enemy armed and chance >= 25
  - write virus if chance >= 15
  - override gravity if enemy armed and chance >= 40
  - hack if chance >= 10
  - lock if damage < 25
