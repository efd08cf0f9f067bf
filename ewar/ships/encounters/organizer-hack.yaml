# The Organizer's Complexity 6 and mini keyboard (DC 16) are from Star Rangers. Its programs, its
# countermeasures and the hacker are invented.
name: The Organizer
note: A courier has left her Organizer on the table, and will be back in two minutes.
intrusion: rangers
owner: The Organizer
goal: copy Meeting Place
time_limit: 2
hacker:
  name: Ranger Voss
  native: {rangers_bonus: 9}
network:
  terminals:
    - {name: Keyboard, to: [Organizer], interface: mini keyboard}
  computers:
    - name: Organizer
      complexity: 6
      users: [The courier]
      programs:
        - {name: Login, type: security}
        - {name: Calendar, type: information storage, data: [Appointments]}
        - {name: Firewall, type: firewall}
        - {name: Private, type: information storage, behind: Firewall, data: [Meeting Place], encrypted: 1}
      countermeasures:
        - {type: fake shell}
        - {type: lockout}
        - {type: wipe, after: 4, data: [Meeting Place]}
variants:
  with the password:
    hacker.passwords: [Login]
  security upgrade II:
    network.computers.Organizer.programs.Login.level: 2
