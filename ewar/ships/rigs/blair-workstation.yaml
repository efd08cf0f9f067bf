# From the Computers Compendium's example of building a computer. Its case runs hot.
name: Blair's workstation
rig:
  case: High Power
  processors: [Reliant]
  memory: 18D
