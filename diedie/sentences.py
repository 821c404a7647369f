"""The whole sentences in which the window and the commands tell the reasons that the tower's rules give as data."""

from diedie.tower.editing.faults import LevelFault
from diedie.tower.players.reasons import Event, Finding, Merit, Reason
from diedie.tower.puzzles.hints import NoKey
from diedie.tower.puzzles.proof import Proof
from diedie.tower.puzzles.themes import Theme
from diedie.tower.refusals import Obstacle, Refusal
from diedie.tower.start_check import Doubt
from diedie.words import joined, listed, percent, plural, sentence, tr, tr_as

_MOST_KEYS_NAMED = 3

_OBSTACLES = {
    Obstacle.TAKEN: tr("Not there: there is a die there already."),
    Obstacle.STONE: tr("Not there: there is stone there."),
    Obstacle.ICE: tr("Not there: there is ice there."),
    Obstacle.TABLE: tr("Not there: nothing may be propped on the table."),
    Obstacle.ADRIFT: tr("Not there: a die must touch another die."),
    Obstacle.NOT_DEALT: tr("The die in hand is {other}, not {kind}."),
    Obstacle.NOT_HELD: tr("You hold no {kind} die."),
    Obstacle.CASCADE_CANNOT_STOP: tr("The cascade cannot stop at {cell}."),
    Obstacle.CASCADE_CANNOT_REACH: tr("The cascade cannot go on to {cell}."),
}

_MERITS = {
    Merit.FINISH_CUT_OFF: tr("But the finish is cut off, so no move can win."),
    Merit.FINISH_OR_GEM_CUT_OFF: tr("But a gem or the finish is cut off, so no move can win."),
    Merit.ONLY_CELL: tr("It is the only legal cell."),
    Merit.FINISHES: tr("It finishes the level."),
    Merit.MAY_FINISH: tr("Its chance to finish this turn is {chance}."),
    Merit.TAKES_GEM: tr("It takes a gem."),
    Merit.READY_FOR_THAW: tr("It makes ready for the thaw of turn {turn}."),
    Merit.READY_FOR_WIND: tr("It makes ready for the wind of turn {turn}."),
    Merit.SHIELDS_GLASS: tr("It makes the glass safer to build beside."),
    Merit.ROOM_ROUND_GEMS: tr("It keeps room round the gems."),
    Merit.HEADS_FOR_PIER: tr("It heads for stone that the tower can rest on."),
    Merit.HEADS_FOR_BRACE: tr("It heads for stone that the tower can brace against."),
    Merit.GAINS_MOST: tr("It gains the most ground."),
    Merit.GAINS_MOST_AT_RISK: tr("It gains the most ground, at a risk worth taking."),
    Merit.SAFER_THAN_NEAR_FINISH: tr("It is safer than the cells nearer the finish."),
    Merit.SAFER_THAN_NEAR_GEM: tr("It is safer than the cells nearer the gem."),
    Merit.SPARES_FINISH: tr("The nearer cells are more likely to cut off the finish."),
    Merit.SPARES_GOALS: tr("The nearer cells are more likely to cut off a gem or the finish."),
    Merit.KEEPS_WAY_TO_FINISH: tr("It keeps the way to the finish open."),
    Merit.KEEPS_WAY_TO_GEM: tr("It keeps the way to the gem open."),
    Merit.STEADIES: tr("It steadies the tower for the turns to come."),
    Merit.ROOMIER_THAN_NEAR_FINISH: tr("It leaves more room to build on than the cell nearest the finish."),
    Merit.ROOMIER_THAN_NEAR_GEM: tr("It leaves more room to build on than the cell nearest the gem."),
    Merit.MUCH_ALIKE: tr("It is the best of several that are much alike."),
    Merit.REACHES_TARGET: tr("It reaches the target."),
    Merit.MAY_REACH_TARGET: tr("Its chance to reach the target this turn is {chance}."),
    Merit.PAYS_MOST: tr("It pays the most."),
    Merit.SAFER_THAN_RICHEST: tr("It is safer than the move that pays the most."),
    Merit.NEARS_FULL: tr("It brings valuable dice nearer to full."),
    Merit.BETTER_TOWER: tr("It leaves a better tower to build on."),
    Merit.KEPT_SURE_WIN: tr("It kept a sure win."),
    Merit.RISKED_FALL_LESS: tr("Its risk of a fall was {chance}, and your move's was {rival_chance}."),
    Merit.RISKED_SHATTER_LESS: tr("Its risk of breaking the glass was {chance}, and your move's was {rival_chance}."),
    Merit.RISKED_SEAL_LESS: tr("Its risk of leaving no legal cell was {chance}, and your move's was {rival_chance}."),
    Merit.RISKED_CUT_OFF_LESS: tr("Its risk of a cut-off was {chance}, and your move's was {rival_chance}."),
    Merit.LIKELIER_FINISH: tr("Its chance to finish that turn was {chance}, and your move's was {rival_chance}."),
    Merit.LIKELIER_TARGET: tr(
        "Its chance to reach the target that turn was {chance}, and your move's was {rival_chance}."
    ),
    Merit.READIER_FOR_THAW: tr("It left the tower readier for the thaw of turn {turn}."),
    Merit.READIER_FOR_WIND: tr("It left the tower readier for the wind of turn {turn}."),
    Merit.PLACED_FOR_GLASS: tr("It left safer places to build beside the glass."),
    Merit.PLACED_FOR_GEMS: tr("It left the gems less likely to be closed off."),
    Merit.LEFT_STEADIER: tr("It left the tower better balanced."),
    Merit.KEPT_NEARER_CELLS: tr("It kept open cells further along the way."),
    Merit.LEFT_MORE_ROOM: tr("It left more room to build on."),
    Merit.PAID_MORE: tr("It paid {points:,.0f} on average, against {rival_points:,.0f}."),
    Merit.LEFT_NEARER_FULL: tr("It left valuable dice nearer to full."),
    Merit.LEFT_BETTER_SHAPE: tr("It left a better shape for the dice to come."),
}

_EVENTS = {
    Event.CLEAN_WIN: tr("You won, and no move of yours cost much."),
    Event.WON_DESPITE_MOVE: tr(
        "You won, but your move on turn {turn} cut your chances from {before} in 100 to {after}."
    ),
    Event.COSTLY_MOVE: tr("Your move on turn {turn} cut your chances from {before} in 100 to {after}."),
    Event.SMALL_COSTS: tr("No one move cost much, but the small costs added up."),
    Event.NO_COSTLY_MOVE: tr("No move of yours cost much."),
    Event.UNLUCKY_CASCADE: tr("An unlucky cascade on turn {turn} cut your chances from {before} in 100 to {after}."),
    Event.UNLUCKY_DEAL: tr("An unlucky deal on turn {turn} cut your chances from {before} in 100 to {after}."),
}

_THEMES = {
    Theme.LAST_DIE: (tr_as("puzzle theme", "One move"), tr("One die can win now, whatever its cascade does.")),
    Theme.CASH_IN: (tr_as("puzzle theme", "Cash in"), tr("Fill a die now, while every cascade still pays.")),
    Theme.SET_UP: (tr_as("puzzle theme", "Set-up"), tr("The next move pays little, and makes a later one pay more.")),
    Theme.GLASS: (
        tr_as("puzzle theme", "Glass"),
        tr("Some cascades would stray into the glass, so close it off or keep clear of it."),
    ),
    Theme.GEMS: (tr_as("puzzle theme", "Gems"), tr("Take each gem before other dice close the way to it.")),
    Theme.WIND: (tr_as("puzzle theme", "Wind"), tr("The wind shifts the balance, and that decides the move.")),
    Theme.ICE: (
        tr_as("puzzle theme", "Ice"),
        tr("Use the ice while it is there, and be ready for the turn on which it melts."),
    ),
    Theme.STEERING: (tr_as("puzzle theme", "Steering"), tr("A die that steers will go where a plain one could stray.")),
    Theme.FOOTHOLD: (tr_as("puzzle theme", "Foothold"), tr("Get a foot on more stone before you reach out.")),
    Theme.COUNTERWEIGHT: (
        tr_as("puzzle theme", "Counterweight"),
        tr("A later move would tip the tower, so put weight against it first."),
    ),
    Theme.SACRIFICE: (
        tr_as("puzzle theme", "Sacrifice"),
        tr("Use up the room of a die on purpose, to close the cells round it."),
    ),
    Theme.CROWDING: (
        tr_as("puzzle theme", "Crowding"),
        tr("Crowd a cell with dice, so that a small die of a cascade cannot stray there."),
    ),
    Theme.PLUG: (
        tr_as("puzzle theme", "Plug"),
        tr("A cascade would stray, so close that way with a full die of your own."),
    ),
    Theme.TWO_PLUGS: (
        tr_as("puzzle theme", "Two plugs"),
        tr("Two ways must be closed before the last die, and only one order does it."),
    ),
    Theme.BLOCK: (
        tr_as("puzzle theme", "Block"),
        tr("A cascade would stray, so take the cell that it would stray to."),
    ),
    Theme.SPECIAL_DIE: (
        tr_as("puzzle theme", "Special die"),
        tr("A special die can do here what a plain one could not."),
    ),
    Theme.TWO_THREATS: (
        tr_as("puzzle theme", "Two threats"),
        tr("The cascade can go more than one way, and each has its own answer."),
    ),
    Theme.QUIET_MOVE: (
        tr_as("puzzle theme", "Quiet move"),
        tr("The next move gains no ground, and prepares the one after it."),
    ),
    Theme.CUT_SHORT: (
        tr_as("puzzle theme", "Cut short"),
        tr("Put a die where its cascade has no room to run to its end."),
    ),
    Theme.ORDER: (
        tr_as("puzzle theme", "Order of dice"),
        tr("Begin with a smaller die, and keep a larger one for later."),
    ),
    Theme.FORCED: (tr_as("puzzle theme", "Forced cascade"), tr("Build where the cascade has only one way to go.")),
    Theme.STEPPING_STONE: (
        tr_as("puzzle theme", "Stepping stone"),
        tr("Build towards the goal, and leave a place for the next die."),
    ),
}

_NO_KEYS = {
    NoKey.TOO_LARGE: tr("This position is too large for the solver."),
    NoKey.NEVER_WAS: tr("There is no sure win from here."),
    NoKey.LOST: tr("There is no sure win from here: undo, and try another move."),
}

_DOUBTS = {
    Doubt.FINISH_IN_STONE: tr("It cannot be won: no finish cell is both outside stone and up to the goal height."),
    Doubt.FINISH_IN_STONE_OR_GLASS: (
        tr("It cannot be won: no finish cell is both outside stone and glass and up to the goal height.")
    ),
    Doubt.DECK_HAS_NO_MOVE: tr("It cannot be won: no die of the deck has a legal cell at the start."),
    Doubt.SUPPLY_HAS_NO_MOVE: tr("It cannot be won: no die of the supply has a legal cell at the start."),
    Doubt.FINISH_CUT_OFF: tr("It cannot be won: no way leads from the starting dice to the finish."),
    Doubt.FINISH_OR_GEM_CUT_OFF: tr(
        "It cannot be won: no way leads from the starting dice to the finish and every gem."
    ),
}


def tell_refusal(refusal: Refusal) -> str:
    match refusal:
        case Refusal(Obstacle.CROWDED, culprits, kind) if kind:
            return plural(
                kind.limit,
                "Not there: {kind} may touch only {count} die, not {touched}.",
                "Not there: {kind} may touch only {count} dice, not {touched}.",
                kind=kind,
                touched=len(culprits),
            )
        case Refusal(Obstacle.FULL_NEIGHBOUR, other=other) if other:
            return plural(
                other.limit,
                "Not there: the {other} die already has its {count} neighbour.",
                "Not there: the {other} die already has its {count} neighbours.",
                other=other,
            )
    return _OBSTACLES[refusal.obstacle].format(kind=refusal.kind, other=refusal.other, cell=list(refusal.cell or ()))


def tell_reason(reason: Reason | None) -> str:
    """Say why a hint or a review prefers a move. A review has no reason, and so no words, for the best move."""
    if reason is None:
        return ""
    chances = {"chance": percent(reason.chance), "rival_chance": percent(reason.rival_chance)}
    return _MERITS[reason.merit].format_map(reason._asdict() | chances)


def tell_finding(finding: Finding) -> str:
    """Give one sentence of a review's verdict. Its estimates have no per cent sign, which is kept for exact odds."""
    event, turn, before, after = finding
    return _EVENTS[event].format(turn=turn, before=round(100 * before), after=round(100 * after))


def theme_name(theme: Theme) -> str:
    return _THEMES[theme][0]


def tell_theme(theme: Theme) -> str:
    return _THEMES[theme][1]


def tell_idea(idea: Theme | NoKey) -> str:
    """Give a puzzle's first hint, or say why it has none."""
    return tell_theme(idea) if isinstance(idea, Theme) else _NO_KEYS[idea]


def tell_doubt(doubt: Doubt) -> str:
    return _DOUBTS[doubt]


def tell_fault(fault: LevelFault) -> str:
    return tell_doubt(fault.cause) if isinstance(fault.cause, Doubt) else sentence(fault.cause)


def tell_key_count(proof: Proof) -> str:
    """Say whether a puzzle has a sure win, without giving a key away."""
    if proof.is_sure:
        return plural(
            len(proof.keys), "There is a sure win, with {count} key.", "There is a sure win, with {count} keys."
        )
    if not proof.moves:
        return tr("There is no sure win, because there is no first move.")
    return plural(
        proof.moves,
        "There is no sure win after its {count} first move.",
        "There is no sure win after any of its {count} first moves.",
    )


def tell_proof(proof: Proof) -> str:
    """Name a puzzle's first few keys, and the dice that it can do without."""
    if not proof.is_sure:
        return tell_key_count(proof)
    named = listed(tr("{kind} at {cell}", kind=kind, cell=list(cell)) for kind, cell in proof.keys[:_MOST_KEYS_NAMED])
    keys = plural(
        len(proof.keys),
        "There is a sure win, with {count} key: {named}.",
        "There is a sure win, with {count} keys, among them {named}.",
        named=named,
    )
    return joined([keys, *(tr("It can be won without the {kind} die.", kind=kind) for kind in proof.spare)])
