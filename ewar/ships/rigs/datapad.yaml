# Invented: what a traveller buys at any starport.
name: Datapad
rig:
  archetype: datapad
  miniature: true
  case: Standard
  processors: [x3200]
  memory: 3D
  programs:
    - {name: Languages, dice: 2D}
