# Invented: a field computer that works under water.
name: Survey portable
rig:
  archetype: portable computer
  case: Waterproof
  processors: [NovaII]
  memory: 6D
  peripherals: [Holocam, Visual Scanner]
  prices: {Holocam: 600}
  programs:
    - {name: Planetary Systems, dice: 3D}
    - {name: Survival, dice: 3D}
