# The Computers Compendium gives Blanca two Quarks and Security 4D. The rest is invented.
name: Blanca's portable
rig:
  archetype: portable computer
  case: Standard
  processors: [Quark, Quark]
  memory: 5D
  programs:
    - {name: Security, dice: 4D}
