# A refit that blinds a ship, which then cannot fire past Adjacent. One good hit wrecks it.
use: cutter
name: Dazzler Cutter
note: An electronic-warfare refit of ewar's own design. The suite fills most of its module.
electronics: Military Countermeasures    # +6 to overload damage
turrets: [[datacaster, datacaster]]
crew: {skill: 2}
