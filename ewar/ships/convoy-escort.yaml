# A refit that stops smart missiles. Each datacaster sits beside a point-defence weapon.
use: frontier-trader
name: Convoy Escort
note: An electronic-warfare refit of ewar's own design. Security/2 is assumed.
electronics: Countermeasures     # DM +4 on every roll against a missile
turrets:
  - [pulse laser, pulse laser, datacaster]
  - [pulse laser, pulse laser, datacaster]
  - [sandcaster, sandcaster, datacaster]
