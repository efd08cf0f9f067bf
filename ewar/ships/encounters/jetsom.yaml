# J/MN and J/GL, their programs and the two faulty passwords are from Bugs in the System, for Star
# Frontiers. Each line marked "invented" is not, and nor is the hacker.
name: The Jetsom
note: >-
  A specialist seeks what one of the dead wrote about the Matrix. The terminals' places, the
  channels and the command block are invented.
intrusion: frontiers
owner: The Jetsom
goal: copy Notes on the Matrix
hacker:
  name: Dr Ketterin
  native: {frontiers_level: 4, frontiers_programs: [information storage, bureaucracy]}
  kit: true
  terminals: [Term-1, Term-13]
  reaches: [J/MN]
  passwords: [J/MN/CL, J/MN/CS]
network:
  terminals:
    - {name: Term-1, to: [J/MN], location: Module E - Computer Room}                        # invented
    - {name: Term-13, to: [J/MN], location: Module E - Control Room, shuts_down_after: 30}  # invented
  computers:
    - name: J/MN
      designation: Main System
      level: 3
      location: Module E - Computer Room
      programs:
        - {name: CL, type: lockout, level: 3, password_from: [Term-1]}
        - {name: CS, type: security, level: 3, refuses_password: true}
        - {name: BE, type: bureaucracy, level: 3, purpose: runs the platform as a whole}
        - {name: AL, type: alarm, level: 3}
        - name: IS
          type: installation security
          level: 3
          purpose: works the doors and the gun turrets
          behaviour: takes the characters for intruders
        - {name: LS, type: life support, level: 1}
    - name: J/GL
      designation: General System
      level: 1
      location: Module E - Computer Room
      programs:
        - {name: CN, type: communication, level: 1, purpose: works the intercom and the radio}
        - {name: IF, type: information storage, level: 1, data: [Notes on the Matrix]}  # level invented
  channels:
    - J/GL/CN -> J/MN/BE            # invented: the block points back toward the terminals
variants:
  hands on both computers:
    hacker.reaches: [J/MN, J/GL]
  a level 6 specialist:
    hacker.native.frontiers_level: 6
