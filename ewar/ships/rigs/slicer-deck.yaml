# Invented: an intruder's portable, hidden from infrared searches.
name: Slicer's deck
rig:
  archetype: portable computer
  case: Infrared Stealth
  processors: [Quark, Quark]
  memory: 12D
  programs:
    - {name: Computer Intrusion, dice: 4D, kind: advanced}
    - {name: Security, dice: 4D}
