# Invented: two armoured machines, with room for the largest ship software and a spare processor.
name: Warship mainframe
rig:
  - {archetype: mainframe, case: Armoured, processors: [x9600], memory: 16D}
  - {archetype: mainframe, case: Armoured, processors: [x9600], memory: 16D}
