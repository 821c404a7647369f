"""The whole sentences in which the window and the commands tell the reasons that the tower's rules give as data."""

from diedie.tower.editing.faults import LevelFault
from diedie.tower.players.reasons import Event, Finding, Merit, Reason
from diedie.tower.puzzles.hints import NoKey
from diedie.tower.puzzles.proof import Proof
from diedie.tower.puzzles.themes import Theme
from diedie.tower.refusals import Obstacle, Refusal
from diedie.tower.start_check import Doubt
from diedie.words import percent, plural, sentence

_MOST_KEYS_NAMED = 3

_OBSTACLES = {
    Obstacle.TAKEN: "Not there: there is a die there already.",
    Obstacle.STONE: "Not there: there is stone there.",
    Obstacle.ICE: "Not there: there is ice there.",
    Obstacle.TABLE: "Not there: nothing may be propped on the table.",
    Obstacle.ADRIFT: "Not there: a die must touch another die.",
    Obstacle.NOT_DEALT: "The die in hand is {other}, not {kind}.",
    Obstacle.NOT_HELD: "You hold no {kind} die.",
    Obstacle.CASCADE_CANNOT_STOP: "The cascade cannot stop at {cell}.",
    Obstacle.CASCADE_CANNOT_REACH: "The cascade cannot go on to {cell}.",
}

_MERITS = {
    Merit.FINISH_CUT_OFF: "But the finish is cut off, so no move can win.",
    Merit.FINISH_OR_GEM_CUT_OFF: "But a gem or the finish is cut off, so no move can win.",
    Merit.ONLY_CELL: "It is the only legal cell.",
    Merit.FINISHES: "It finishes the level.",
    Merit.MAY_FINISH: "Its chance to finish this turn is {chance}.",
    Merit.TAKES_GEM: "It takes a gem.",
    Merit.READY_FOR_THAW: "It makes ready for the thaw of turn {turn}.",
    Merit.READY_FOR_WIND: "It makes ready for the wind of turn {turn}.",
    Merit.SHIELDS_GLASS: "It makes the glass safer to build beside.",
    Merit.ROOM_ROUND_GEMS: "It keeps room round the gems.",
    Merit.HEADS_FOR_PIER: "It heads for stone that the tower can rest on.",
    Merit.HEADS_FOR_BRACE: "It heads for stone that the tower can brace against.",
    Merit.GAINS_MOST: "It gains the most ground.",
    Merit.GAINS_MOST_AT_RISK: "It gains the most ground, at a risk worth taking.",
    Merit.SAFER_THAN_NEAR_FINISH: "It is safer than the cells nearer the finish.",
    Merit.SAFER_THAN_NEAR_GEM: "It is safer than the cells nearer the gem.",
    Merit.SPARES_FINISH: "The nearer cells are more likely to cut off the finish.",
    Merit.SPARES_GOALS: "The nearer cells are more likely to cut off a gem or the finish.",
    Merit.KEEPS_WAY_TO_FINISH: "It keeps the way to the finish open.",
    Merit.KEEPS_WAY_TO_GEM: "It keeps the way to the gem open.",
    Merit.STEADIES: "It steadies the tower for the turns to come.",
    Merit.ROOMIER_THAN_NEAR_FINISH: "It leaves more room to build on than the cell nearest the finish.",
    Merit.ROOMIER_THAN_NEAR_GEM: "It leaves more room to build on than the cell nearest the gem.",
    Merit.MUCH_ALIKE: "It is the best of several that are much alike.",
    Merit.REACHES_TARGET: "It reaches the target.",
    Merit.MAY_REACH_TARGET: "Its chance to reach the target this turn is {chance}.",
    Merit.PAYS_MOST: "It pays the most.",
    Merit.SAFER_THAN_RICHEST: "It is safer than the move that pays the most.",
    Merit.NEARS_FULL: "It brings valuable dice nearer to full.",
    Merit.BETTER_TOWER: "It leaves a better tower to build on.",
    Merit.KEPT_SURE_WIN: "It kept a sure win.",
    Merit.RISKED_FALL_LESS: "Its risk of a fall was {chance}, and your move's was {rival_chance}.",
    Merit.RISKED_SHATTER_LESS: "Its risk of breaking the glass was {chance}, and your move's was {rival_chance}.",
    Merit.RISKED_SEAL_LESS: "Its risk of leaving no legal cell was {chance}, and your move's was {rival_chance}.",
    Merit.RISKED_CUT_OFF_LESS: "Its risk of a cut-off was {chance}, and your move's was {rival_chance}.",
    Merit.LIKELIER_FINISH: "Its chance to finish that turn was {chance}, and your move's was {rival_chance}.",
    Merit.LIKELIER_TARGET: "Its chance to reach the target that turn was {chance}, and your move's was {rival_chance}.",
    Merit.READIER_FOR_THAW: "It left the tower readier for the thaw of turn {turn}.",
    Merit.READIER_FOR_WIND: "It left the tower readier for the wind of turn {turn}.",
    Merit.PLACED_FOR_GLASS: "It left safer places to build beside the glass.",
    Merit.PLACED_FOR_GEMS: "It left the gems less likely to be closed off.",
    Merit.LEFT_STEADIER: "It left the tower better balanced.",
    Merit.KEPT_NEARER_CELLS: "It kept open cells further along the way.",
    Merit.LEFT_MORE_ROOM: "It left more room to build on.",
    Merit.PAID_MORE: "It paid {points:,.0f} on average, against {rival_points:,.0f}.",
    Merit.LEFT_NEARER_FULL: "It left valuable dice nearer to full.",
    Merit.LEFT_BETTER_SHAPE: "It left a better shape for the dice to come.",
}

_EVENTS = {
    Event.CLEAN_WIN: "You won, and no move of yours cost much.",
    Event.WON_DESPITE_MOVE: "You won, but your move on turn {turn} cut your chances from {before} in 100 to {after}.",
    Event.COSTLY_MOVE: "Your move on turn {turn} cut your chances from {before} in 100 to {after}.",
    Event.SMALL_COSTS: "No one move cost much, but the small costs added up.",
    Event.NO_COSTLY_MOVE: "No move of yours cost much.",
    Event.UNLUCKY_CASCADE: "An unlucky cascade on turn {turn} cut your chances from {before} in 100 to {after}.",
    Event.UNLUCKY_DEAL: "An unlucky deal on turn {turn} cut your chances from {before} in 100 to {after}.",
}

_THEMES = {
    Theme.LAST_DIE: ("One move", "One die can win now, whatever its cascade does."),
    Theme.CASH_IN: ("Cash in", "Fill a die now, while every cascade still pays."),
    Theme.SET_UP: ("Set-up", "The next move pays little, and makes a later one pay more."),
    Theme.GLASS: ("Glass", "Some cascades would stray into the glass, so close it off or keep clear of it."),
    Theme.GEMS: ("Gems", "Take each gem before other dice close the way to it."),
    Theme.WIND: ("Wind", "Keep the weight on the side that the wind will blow from."),
    Theme.ICE: ("Ice", "Use the ice while it is there, and be ready for the turn on which it melts."),
    Theme.STEERING: ("Steering", "A die that steers will go where a plain one could stray."),
    Theme.FOOTHOLD: ("Foothold", "Get a foot on more stone before you reach out."),
    Theme.COUNTERWEIGHT: ("Counterweight", "A later move would tip the tower, so put weight against it first."),
    Theme.SACRIFICE: ("Sacrifice", "Use up the room of a die on purpose, to close the cells round it."),
    Theme.CROWDING: ("Crowding", "Crowd a cell with dice, so that a small die of a cascade cannot stray there."),
    Theme.PLUG: ("Plug", "A cascade would stray, so close that way with a full die of your own."),
    Theme.BLOCK: ("Block", "A cascade would stray, so take the cell that it would stray to."),
    Theme.SPECIAL_DIE: ("Special die", "A special die can do here what a plain one could not."),
    Theme.TWO_THREATS: ("Two threats", "The cascade can go more than one way, and each has its own answer."),
    Theme.QUIET_MOVE: ("Quiet move", "The next move gains no ground, and prepares the one after it."),
    Theme.CUT_SHORT: ("Cut short", "Put a die where its cascade has no room to run to its end."),
    Theme.ORDER: ("Order of dice", "Begin with a smaller die, and keep a larger one for later."),
    Theme.FORCED: ("Forced cascade", "Build where the cascade has only one way to go."),
    Theme.STEPPING_STONE: ("Stepping stone", "Build towards the goal, and leave a place for the next die."),
}

_NO_KEYS = {
    NoKey.TOO_LARGE: "This position is too large for the solver.",
    NoKey.NEVER_WAS: "There is no sure win from here.",
    NoKey.LOST: "There is no sure win from here: undo, and try another move.",
}

_DOUBTS = {
    Doubt.FINISH_IN_STONE: "It cannot be won: no finish cell is both outside stone and up to the goal height.",
    Doubt.FINISH_IN_STONE_OR_GLASS: (
        "It cannot be won: no finish cell is both outside stone and glass and up to the goal height."
    ),
    Doubt.DECK_HAS_NO_MOVE: "It cannot be won: no die of the deck has a legal cell at the start.",
    Doubt.SUPPLY_HAS_NO_MOVE: "It cannot be won: no die of the supply has a legal cell at the start.",
    Doubt.FINISH_CUT_OFF: "It cannot be won: no way leads from the starting dice to the finish.",
    Doubt.FINISH_OR_GEM_CUT_OFF: "It cannot be won: no way leads from the starting dice to the finish and every gem.",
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
        return "There is no sure win, because there is no first move."
    return plural(
        proof.moves,
        "There is no sure win after its {count} first move.",
        "There is no sure win after any of its {count} first moves.",
    )


def tell_proof(proof: Proof) -> str:
    """Name a puzzle's first few keys, and the dice that it can do without."""
    if not proof.is_sure:
        return tell_key_count(proof)
    named = ", ".join(f"{kind} at {list(cell)}" for kind, cell in proof.keys[:_MOST_KEYS_NAMED])
    keys = plural(
        len(proof.keys),
        "There is a sure win, with {count} key: {named}.",
        "There is a sure win, with {count} keys, among them {named}.",
        named=named,
    )
    return " ".join([keys, *(f"It can be won without the {kind} die." for kind in proof.spare)])
