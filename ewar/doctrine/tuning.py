"""The numbers in a crew's judgement that no rule gives. `tests/benchmarks/fit.py` fits them."""

import attr


@attr.s(auto_attribs=True, eq=False)
class Tuning:
    """Each is above 0. A worth is a share of a ship: 1 is putting an enemy out of the fight."""

    # Looking ahead
    toughness: float = 0.75
    """How many times its nominal life a small ship takes to beat."""
    largeness: float = 94.0
    """The nominal life at which that is halved."""
    steepness: float = 1.7
    """How sharply the chance of being beaten rises as that many hits are neared."""
    blinding: float = 49.0
    """The hits that halve a ship's fire, by way of its sensors."""
    stranding: float = 0.049
    """The chance that a hit rules out a jump."""
    wear: float = 0.29
    """The share of its fire that a ship has lost by the time it is beaten."""
    erosion: float = 0.048
    """The points of armour that a hit strips."""
    laming: float = 0.066
    """The share of its Thrust that a hit takes, until that is mended."""
    mending: float = 0.64
    """The share of lost Thrust that comes back each turn."""
    recovery: float = 0.15
    """The same for Thrust that is lost already, which may be to a virus or a wrecked drive."""
    while_blind: float = 0.9
    """The share of its fire that a ship keeps in prospect while its sensors await repair."""
    sand: float = 0.45
    dodging: float = 0.69
    flak: float = 0.67
    fooling: float = 0.46
    """How much they stop, of what sand, dodges, point defence and operators could."""
    staleness: float = 0.52
    """The share of a salvo that is wasted for each turn of flight past the first."""
    enemy_fire: float = 1.3
    """How much better an enemy shoots than the stated assumptions have it."""
    enemy_salvoes: float = 6.8
    """How many more turns an enemy's missiles are taken to last."""
    enemy_marines: float = 0.55
    """The chance that an enemy that may carry marines does."""
    enemy_restless: float = 0.27
    """The gain in its exchange of fire for which an enemy changes range."""
    enemy_after_data: float = 0.22
    """The chance that an enemy with datacasters has come for the ship's data."""
    spy_ship: float = 6.8
    """How many times likelier that is, of an enemy with nothing but datacasters."""
    probed: float = 2.3
    """How many times more a hack is feared, once one has reached the ship's Security."""
    behind_network: float = 0.47
    """The share of that danger that is left, if a network guards it."""
    enemy_hacks: float = 0.045
    """The chance that any other access to the ship loses the fight."""
    hacks_on_runner: float = 0.12
    """The same, for a ship that has to get away."""
    own_hacks: float = 0.75
    """How much of what a hack is worth counts toward winning."""
    own_thefts: float = 0.59
    """The same, when the goal is data."""
    dazzling: float = 2.2
    """With one telling overload in this many turns, a ship misses half of its fire."""
    crossing: float = 0.3
    """The chance that marines get aboard in a turn alongside, if they must dock first."""
    storming: float = 0.7
    """The chance that marines take a ship in a turn, as a share of that of gaining ground by 4."""
    repelled: float = 0.14
    """The chance that they are thrown off in a turn."""
    havoc: float = 0.54
    """The hits that they score each turn aboard."""
    prize_whole: float = 0.75
    """The chance that a ship which guns have beaten can still be taken."""
    haste: float = 0.058
    """The share of a victory that each turn's delay costs a side that has to win one."""
    caution: float = 0.19
    """What being beaten costs, besides the goal."""
    undecided: float = 0.13
    """The chance of holding the field when the enemy runs unhurt, or nothing is settled."""
    inertia: float = 0.027
    """How much better an even chance must become for a ship to spend Thrust."""
    reversal: float = 0.04
    """How much more, for it to turn about."""
    thrift: float = 0.0019
    """How much, for it to go on as it is going, or to keep some Thrust back for dodging."""
    hiding: float = 0.031
    """How much, for it to shut down or go dark as a precaution."""
    unanswered: float = 0.045
    """How much better an enemy shoots at a ship whose jammers are silent."""
    shut_down_fire: float = 0.51
    """The share of its fire that a ship keeps with no software, locks or repairs."""
    cohesion: float = 0.45
    """The chance that a friend makes for the same range."""
    despair: float = 0.072
    """A crew gives up only if its chance of its goal, or of getting away, is less than this."""
    patience: float = 0.0019
    """The chance of winning each turn that keeps a crew trying, for each turn gone by."""
    long_fight: float = 8.7
    """The turns after which a crew begins to lose heart in what has not yet worked."""

    # Fire
    a_threat: float = 0.14
    """In hits a turn, what an enemy counts for by being there, and for each datacaster."""
    overkill: float = 1.0
    """How many times its life must be on the way to an enemy before mounts move on."""
    on_the_frame: float = 0.47
    """The share of the hits on a prize that are feared to land on Hull or Structure."""
    prize_risk: float = 0.023
    """The chance of destroying a prize that a captor runs without a second thought."""
    prize_gamble: float = 0.45
    """The further chance that it runs, when it has no hope of winning otherwise."""
    an_action: float = 0.15
    """In hits, what a datacaster could do to the ship that its turret engages."""
    first_reaction: float = 0.27
    second_reaction: float = 0.25
    """The share of a beam attack's hits that a reaction prevents, before and after sand."""
    a_reaction: float = 0.016
    """The share of the enemy's fire that one more reaction stops."""

    # Signals
    a_datacaster: float = 0.0093
    """What one is worth each turn, before anyone looks into what it could do."""
    contested_lock: float = 6.0
    """The turns that a lock lasts against jammers."""
    broken_lock: float = 1.0
    """The turns before an enemy has its lock back."""
    would_lock: float = 0.62
    """The chance that an enemy left alone gets its lock within a turn."""
    self_defence: float = 0.31
    """What hurting the enemy is worth to a ship that has only to live."""
    silenced_call: float = 0.57
    blindness: float = 1.1
    """The Combat phases that an overloaded ship misses."""
    half_blind: float = 0.3
    """What a first hit on the sensors is worth, as a share of the second."""
    left_to_hit: float = 0.87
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
    mend_power: float = 0.074
    mend_drive: float = 0.077
    mend_jump: float = 0.7
    mend_mount: float = 1.1
