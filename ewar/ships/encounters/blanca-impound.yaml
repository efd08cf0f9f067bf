# Blanca's Security 3D, her 4D Security program and her Quark processor are from the Computers
# Compendium. Her other skills, her slicer, the impound and the patrol's timing are invented.
name: Blanca at the Impound
note: A smuggler has to open the gate and release her ship's clamps before the patrol comes round.
intrusion: d6
owner: The impound
goal: [control Gate/Motor, control Dock/Clamps]
time_limit: 20                      # minutes until the patrol
response: 8                         # minutes from an alarm until the guards arrive
hacker:
  name: Blanca
  native: {d6_security: 3D, d6_programming: 2D, d6_command: 2D}
  reaches: [Gate]
  knows: [Gate]
helpers:                            # Computer Intrusion requires Security 5D, which she lacks
  - {name: Tib, native: {d6_intrusion: 3D, d6_programming: 5D, d6_security: 5D, d6_command: 1D}}
rig:
  case: Standard
  processors: [Quark]
  memory: 8D
  programs:
    - {name: Security, dice: 4D}
    - {name: Computer Intrusion, dice: 2D, kind: advanced}
network:
  terminals:
    - {name: Gate jack, to: [Gate], jack: true}
  computers:
    - name: Gate
      programs:
        - {name: Scanner, type: retinal scanner, level: 3, users: [Dockmaster], d6_difficulty: 18}
        - {name: Motor, type: control}
        - {name: Link, type: communication}
      countermeasures:
        - {type: alarm, after: 2, notifies: the guardhouse}
    - name: Dock
      programs:
        - {name: Security, type: security, level: 3}
        - {name: Clamps, type: control}
        - {name: Register, type: information storage, data: [Impound Order]}
  channels:
    - Gate/Link -- Dock
variants:
  two Quarks:
    rig.1.processors: [Quark, Quark]
  a better slicer:
    helpers.Tib.native.d6_intrusion: 5D
