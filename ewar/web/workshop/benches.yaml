# The Workshop's forms, in a GM's words. A field is its option's key with a label, or with an
# `OptionWords` of benches.py. A tick with no label has its option's help.

- title: Ships
  icon: ship
  jobs:
    port:
      title: A call at a port
      about: Heal, repair, clean out viruses, refuel and rearm, with one bill.
      shown:
        ship: {label: The ship, menu: ship}
        days: {label: Days that it can stay, like: Until all is done}
    repair ship:
      title: Repair a ship
      about: What the crew can mend after a battle, and what needs a shipyard.
      shown:
        ship: {label: The damaged ship, menu: ship}
        shipyard: It is at a shipyard
        jury_rig: Only jury-rig it, for a few hours
        tries: Tries at each repair
      folded:
        Who does the work: &worker
          by: {label: Crew member, like: The best aboard}
          skill: {label: Skill level, like: Their own}
          edu: {label: Education, like: Their own}
          dm: {label: Any other DM, hint: Such as +1 for good tools or help.}
        Overloads and prices:
          overloads: Sensor hits that were overloads
          price: {label: A destroyed system's price, like: j-drive=MCr10}
    virus:
      title: Write a virus
      about: A check of Computers and Education. Its Effect is the virus's Strength.
      shown:
        name: Its name
        task: {label: What it does, like: damage m-drive, suggests: tasks}
        tl: TL of the computers that it attacks
        ship: {label: Written aboard, menu: ship, hint: That ship's computer and crew make it.}
      folded:
        Written elsewhere, or by someone else:
          computer_tl: TL of the writer's computer
          <<: *worker
        Hurrying, or taking care:
          faster: Time frames faster, at -1 each
          slower: Time frames slower, at +1 each

- title: Computers and software (Star Wars D6)
  icon: rig
  jobs:
    rig:
      title: Build a rig
      about: Find the cheapest parts that will run some programs, and put them together.
      shown:
        name: {label: Its name, like: Custom rig}
        program: &program
          label: A program to run
          like: Security 4D
          hint: Its name and dice, or a ship's program such as Intrusion/3.
        ship: {label: All the software of a ship, menu: ship}
        archetype: {label: Kind of computer, menu: archetype}
      folded:
        What else it must do:
          store: {label: A program or virus that is only kept, like: Medicine 1D}
          power: {label: The largest program that it must run, like: 10D}
          miniature:
          full_size: It must be full size
          waterproof:
          armoured:
          stealthy:
          cool:
        Choose its parts:
          rig: {label: All those of another rig, menu: rig}
          case: {label: Case, menu: case, like: The cheapest that will do}
          processor: {label: Processor, menu: processors, like: The cheapest that will do}
          memory: {label: Memory, like: Just enough}
          peripheral: {label: Peripheral, menu: peripherals}
          availability: Rarest parts on sale, from 1 to 4
          no_licence:
        Who builds it:
          skill: {label: Computer Engineering, like: 4D+2}
          programming: &untrained {label: "Or, if untrained, Computer Programming", like: 4D}
          repair: &repair {label: Computer Repair, like: The same as Programming}
          days: {label: Days taken, like: The usual time}
        Working as a team: &team
          people: How many work on it
          command: {label: The leader's Command, like: 3D}
          average: {label: Their average skill, like: The same as the best}
          leader_works:
    software design:
      title: Design a program
      about: How long a new program takes to write, and whether it works.
      shown:
        program: {<<: *program, label: The program}
        skill: {label: Software Engineering, like: 4D+2}
        programming: *untrained
      folded:
        Other skills: {repair: *repair}
        Working as a team: *team
    software load:
      title: Load a program
      about: Put a program into a rig, or into a ship's computer.
      shown:
        program: {<<: *program, label: The program}
        rig: {label: Into this rig, menu: rig}
        ship: {label: Or into this ship, menu: ship}
        programming: {label: The loader's Computer Programming, like: 4D}
        engineering: Their Software Engineering
    assist:
      title: A program's help
      about: The bonus that a program, or an advanced skill, gives to a roll.
      shown:
        skill: {label: The user's own skill, like: 3D}
        program: {label: The program, like: 4D, hint: "Its dice, or its name on the rig."}
        rig: {label: The rig that runs it, menu: rig}
        against: {label: The task's difficulty, like: Moderate or 15}
      folded:
        Time, processors and other skills:
          rounds: {label: Rounds spent reading it, like: All that it needs}
          processor: {label: "Processor, if there is no rig", menu: processors}
          advanced: An advanced skill that adds to the user's
    damage hit:
      title: A computer is hit
      about: Whether its case stands up to a blow or a blaster bolt.
      shown:
        rig: &rig {label: The rig, menu: rig}
        case: &case {label: Or a kind of case, menu: case}
        damage: {label: The damage, like: 5D}
        energy: It is energy damage, as from a blaster
      folded: &machines
        A rig of several machines: {machine: "Which one, from 1"}
    damage heat:
      title: A computer runs hot
      about: Whether a case that overheats lasts through some hours of use.
      shown: {rig: *rig, case: *case, hours: Hours of use}
      folded: *machines
    train:
      title: Train an engineer
      about: What an advanced skill requires, what it costs, and how long it takes.
      shown:
        skill: {label: The skill to learn, menu: advanced skill}
        from: Dice held now
        to: {label: Dice wanted, like: One pip more}
        programming: {label: Their Computer Programming, like: 5D}
        self_taught:
      folded:
        Their other skills: {repair: *repair, security: {label: Security, like: 4D}}

- title: Star Rangers and Star Frontiers
  icon: file
  jobs:
    forgery make:
      title: Forge a document
      about: Roll it where the players cannot see, as the forger never knows how good it is.
      shown:
        bonus: The forger's Computers bonus
        examiner: {label: An examiner's bonus, hint: For the chance of fooling them.}
      folded: &examined
        The circumstances: {sample: , contradicts: , well_known: , unknown: , casual: }
        Help, and taking time: &help
          aid: A helper's Computers bonus
          take: {label: In place of the die, menu: take, like: Roll it}
    forgery detect:
      title: Spot a forgery
      about: An examiner's roll against the forger's result.
      shown: {bonus: The examiner's Computers bonus, forgery: The forger's result}
      folded: *examined
    repair module:
      title: Repair a module
      about: Mend a disabled module or system, or destroy one (Star Rangers).
      shown:
        bonus: The repairer's Computers bonus
        complexity: The computer's Complexity
        destroy:
      folded:
        How it is built: &built
          interface: Its interface
          timeline: Its place in its tech level
          quality: Its quality
        Help, and taking time: *help
    repair computer:
      title: Repair a computer
      about: Mend a computer that has broken down (Star Frontiers).
      shown:
        skill: &level Computer skill, from 1 to 6
        breakdown: How bad the breakdown is
        field_hours: For a field repair, the hours that it must last
        alien:
    repair program:
      title: Write a program
      about: Its level, its size and its price. It needs no roll (Star Frontiers).
      shown:
        program: The type of program
        skill: *level
        learned: A type that the writer has already learned
        installed: Function points already in the computer

- title: Exact odds of a hack
  icon: dice
  jobs:
    d6:
      title: Star Wars D6
      about: Cracking a system with Computer Intrusion, in a hurry or at leisure.
      shown:
        skill: {label: The hacker's Computer Intrusion, like: 4D+1}
        security: The system's security, in dice
        minutes: {label: Minutes spent, like: The usual time}
        program: Dice of an Intrusion program that has run
        untrained: The hacker is untrained, and averages Programming and Security
    rangers:
      title: Star Rangers
      about: A computer's DCs, and the chance of making each.
      shown:
        bonus: The hacker's Computers bonus
        complexity: The computer's Complexity
        security: The level of its security upgrade
      folded:
        How it is built: *built
    tne:
      title: New Era
      about: A hacker's program against a guard, a cipher, a watchdog or ICE.
      shown:
        asset: The hacker's Computer asset
        program: The asset of the hacker's program
        opposition: The asset of the opposing program
        cyberdeck:
        untrained:
      folded:
        Programs by their levels:
          tl: {label: TL of the hacker's computer, hint: Its program's figure is then a level.}
          target_tl: {label: TL of the other computer, hint: So is the opposing program's.}
        Psionics: {psionic_stage: The stage that the hacker has reached}
    frontiers:
      title: Star Frontiers
      about: Every subskill of the Computer skill, against one computer.
      shown:
        skill: *level
        level: The computer's level
        program_level: {label: The program's level, like: The same}
        subskill: The subskill to show in full
      folded:
        Modifiers:
          infiltration: The level of the hacker's Infiltration program
          alien:
          learned:
