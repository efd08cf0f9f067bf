# From the Computers Compendium's example of miniature parts. The programs are invented.
name: Harssk's pocket computer
rig:
  miniature: true
  case: Standard
  processors: [NovaII]
  memory: 11D
  programs:
    - {name: Security, dice: 3D}
    - {name: "Starfighter Repair: X-Wing", dice: 2D, kind: specialised}
    - {name: Medicine, dice: 1D, kind: advanced}
