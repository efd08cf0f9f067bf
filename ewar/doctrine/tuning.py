"""The numbers in a crew's judgement that no rule gives. `tests/benchmarks/fit.py` fits them."""

import attr


@attr.s(auto_attribs=True, eq=False)
class Tuning:
    """Each is above 0. A worth is a share of a ship: 1 is putting an enemy out of the fight."""

    # Looking ahead
    while_blind: float = 0.9
    """The share of its fire that a ship keeps in prospect while its sensors await repair."""
    while_dazzled: float = 0.25
    """The share of that which counts in the odds, if an overload did it and so may again."""
    storming: float = 0.7
    """The chance that marines take a ship in a turn, as a share of that of gaining ground by 4."""
    prize_whole: float = 0.75
    """The chance that a ship which guns have beaten can still be taken."""
    caution: float = 0.15
    """What having its ships destroyed costs a side, besides the goal."""
    inertia: float = 0.01
    """How much better an even chance must become for a ship to spend Thrust."""
    reversal: float = 0.02
    """How much more, for it to turn about."""
    thrift: float = 0.0019
    """How much, for it to go on as it is going."""
    flight: float = 0.03
    """How much more, whatever its chance, for a ship that has a way to escape not to take it."""
    idleness: float = 0.02
    """How much more, for a ship that has to win to go where it could do no harm."""
    giving_way: float = 0.04
    """How much more, for it to draw off from an enemy that may win by leaving."""
    escorting: float = 0.04
    """How much more, for it to go in close, when that is for a friend's marines to do."""
    hiding: float = 0.02
    """How much, for one with no data to guard to go dark as a precaution."""
    waking: float = 0.08
    """How much, for one that has gone dark to show itself to hackers again."""
    once_bitten: float = 0.25
    """What the dark is worth beyond its forecast, to one that was hacked as it waited to jump."""
    despair: float = 0.072
    """A crew gives up only if its chance of its goal, or of getting away, is less than this."""
    dread: float = 1.5
    """The turns of risk that a crippled crew weighs against its chance. It can give up later."""
    patience: float = 0.0019
    """The chance of winning each turn that keeps a crew trying, for each turn gone by."""
    long_fight: float = 8.7
    """The turns after which a crew begins to lose heart in what has not yet worked."""

    # Fire
    a_threat: float = 0.11
    """In hits a turn, what an enemy counts for by being there, and for each datacaster."""
    blind_threat: float = 0.5
    """The share of its threat that an enemy keeps while its sensors are out."""
    boarders: float = 0.05
    """The share of a ship that an enemy which comes alongside is feared to take each turn."""
    within_grasp: float = 3.0
    """How much more a ship with marines steers by an enemy that is alongside."""
    swatting: float = 0.8
    steering: float = 0.25
    """How much the ease of beating an enemy counts, against its threat: to a mount, to a ship."""
    piling_on: float = 1.0
    """How much more a mount wants an enemy for the fire that is already on its way there."""
    their_sand: float = 0.3
    """The share of a mount's attacks that it expects an enemy with sandcasters to blunt."""
    hard_target: float = 0.05
    """How much less it wants an enemy for each point of armour, which its friends must pierce."""
    wanted_whole: float = 0.45
    """The share of its threat that counts, in the ship whose data is to be stolen."""
    overkill: float = 1.0
    """How many times its life must be on the way to an enemy before mounts move on."""
    on_the_frame: float = 0.47
    """The share of the hits on a prize that are feared to land on Hull or Structure."""
    prize_risk: float = 0.023
    """The chance of destroying a prize that a captor runs without a second thought."""
    prize_gamble: float = 0.55
    """The further chance that it runs, when it has no hope of winning otherwise."""
    in_hand: float = 0.75
    """The chance past which it risks no ship that its marines are in."""
    a_hit_scored: float = 2.0
    """In hits that a datacaster may prevent, to a ship that has to do more than live."""
    an_action: float = 0.15
    """In hits, what a datacaster could do to the ship that its turret engages."""

    # Reactions
    next_mount: float = 0.9
    next_ship: float = 0.85
    """The chance that it is fired on by the attacker's next mount, and by another enemy's."""
    scatter: float = 0.1
    """How much less likely the second is, for each friend that might be chosen instead."""
    shot_down: float = 0.9
    put_off: float = 0.25
    """The share of a missile's hits saved by point defence; and of a dodge's, on a smart one."""
    lining_up: float = 1.0
    """What a share of the enemy is worth beside the same share of its own ship."""
    a_reaction: float = 0.016
    """The share of the enemy's fire that one more reaction stops."""

    # Signals
    a_datacaster: float = 0.0093
    """What one is worth each turn, before anyone looks into what it could do."""
    contested_lock: float = 6.0
    """The turns that a lock lasts against jammers."""
    broken_lock: float = 1.6
    """The turns before an enemy has its lock back."""
    would_lock: float = 0.36
    """The chance that an enemy left alone gets its lock within a turn."""
    self_defence: float = 0.31
    """What hurting the enemy is worth to a ship that has only to live."""
    silenced_call: float = 0.57
    blindness: float = 1.1
    """The Combat phases that an overloaded ship misses."""
    half_blind: float = 0.3
    """What a first hit on the sensors is worth, as a share of the second."""
    left_to_hit: float = 0.7
    """The share of missiles that point defence would not have stopped anyway."""

    # Inside an enemy's computer
    stopped_runner: float = 0.066
    stopped_jump: float = 0.5
    stranded_ship: float = 1.3
    help_to_boarders: float = 0.09
    a_scare: float = 0.094
    """To a captor, of a turn in which the prize's crew may lose its nerve."""
    a_repair: float = 1.2
    """The turns that a disabled system stays so."""
    later_act: float = 0.49
    """What each act after the first is worth, as a share of the first."""

    # Its own computer
    an_intruder: float = 0.032
    """What one is feared to do each turn, beyond the overrides that it holds."""
    a_thief: float = 0.15
    """The same, further, in a ship that carries data."""
    a_virus: float = 0.046
    """The same for a virus, whose tasks show only in what they have done."""
    fair_kick: float = 0.15
    """The chance at which it goes after an intruder first, who could only plant another virus."""
    a_way_out: float = 0.28
    """What a turn's use of a drive is worth to a ship that needs it."""
    a_program: float = 0.062
    """The share of a ship's fire that a level of Fire Control adds, or of Evade takes off."""

    # Posts, each by what it is worth in a turn that has a use for it; a gunner's is 1
    at_the_helm: float = 1.0
    at_a_datacaster: float = 1.5
    on_repairs: float = 0.27
    on_the_sensors: float = 0.61
    on_the_computer: float = 0.71

    # Repairs
    mend_sensors: float = 0.61
    """What a first hit on them costs, as a share of the ship's fire."""
    mend_blindness: float = 6.0
    """What being blind costs, on the same scale."""
    mend_power: float = 0.074
    mend_drive: float = 0.05
    mend_adrift: float = 0.4
    """What a dead drive costs a ship that boarders may be coming to dock with."""
    mend_jump: float = 0.7
    mend_mount: float = 1.4
