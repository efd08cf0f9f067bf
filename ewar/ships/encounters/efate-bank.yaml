# The hand computer, its programs and the bank's gate, watchdog and Samurai follow the example in
# the Hacker/Computer Rules. The hacker's name, the encryption's level and the alarm are invented.
name: Efate Bank
note: A hacker with a TL 11 hand computer goes after an account file in a TL 15 bank.
intrusion: tne
owner: The bank
goal: copy Account File
hacker:
  name: Ilo
  native: {tne_asset: 15}
  computer:
    name: Handcomp
    tl: 11                          # CPU 15, storage 40, INT 6
    programs:
      - {name: Wallcracker, type: wall breaker, level: 3}
      - {name: Decryptor, type: decryptor, level: 5}
      - {name: Shield, type: defence, level: 3}
      - {name: Fireball, type: attack, level: 3}
network:
  terminals:
    - {name: Efate-Net, to: [Bank], jack: true}
  computers:
    - name: Bank
      tl: 15                        # INT 8
      mainframe: true
      programs:
        - {name: Foyer, type: communication, data: [Advertisements]}
        - {name: Codegate, type: code gate, level: 10}
        - {name: Watchdog, type: watchdog, level: 1, behind: Codegate}
        - {name: Accounts, type: information storage, behind: Codegate, data: [Account File], encrypted: 6}
        - {name: Samurai, type: ICE, level: 10, behind: Codegate}
      countermeasures:
        - {type: alarm, after: 4}
variants:
  cyberdeck:
    hacker.computer.cyberdeck: true
  TL 13 hand computer:
    hacker.computer.tl: 13
