"""Each sentence that speaks of the mouse or of keys has a second wording here, for a player who holds a gamepad.

They are found by their English, because some stand in level files. A test holds the two sides together.
"""

from diedie.ui.engine.gamepads import PadButton
from diedie.ui.toolkit.pad_symbols import LEFT_STICK, RIGHT_STICK, symbol
from diedie.words import filled_in, tr

# Translators: {stick} moves the cursor, {camera} turns the camera and {start} opens the pause menu.
_WORDINGS = {
    "Click marks to build up to the gold ring.": tr("Aim with {stick} and press {place} to build up to the gold ring."),
    "Click marks to build into this gold box.": tr("Aim with {stick} and press {place} to build into this gold box."),
    "Click marks to build as high as you can.": tr("Aim with {stick} and press {place} to build as high as you can."),
    "Click the die that you want to play.": tr("Choose the die to play with {previous_die} and {next_die}."),
    "Click a die, or press {next_die}, to choose it. The others wait.": tr(
        "{previous_die} and {next_die} choose a die. The others wait."
    ),
    "This tower has a twist. Point to read it.": tr("This tower has a twist. Step to it with {belongings}."),
    "Charms act by themselves. Point to read one.": tr("Charms act by themselves. Read them with {belongings}."),
    "A token works once. Click it to use it.": tr("A token works once. Step to it with {belongings} to use it."),
    "Point at your bag to see which dice are still to come.": tr(
        "Step to your bag with {belongings} to see which dice are still to come."
    ),
    "Faint marks lie behind the dice. Drag with the right button, or use the arrows, to look.": tr(
        "Faint marks lie behind the dice. Turn the camera with {camera} to look."
    ),
    "The box is behind the wall. Right-drag to look around.": tr("The box is behind the wall. {camera} looks around."),
    "Right-click a die to centre the view on it. {slice} slices the tower open.": tr(
        "{zoom_in} and {zoom_out} zoom. {slice} slices the tower open."
    ),
    "Info, or {info}, shows all the odds and the dice that may be dealt.": tr(
        "Info, in {start}, shows all the odds and the dice that may be dealt."
    ),
    "Each rolled die lets you pick one die in the tray with the same face: click it, or use the arrows and {place}. "
    "Pick it again to free it. Roll locks your picks, scores them, and starts the next turn.": tr(
        "Each rolled die lets you pick one die in the tray with the same face, with {stick} and {place}. "
        "Pick it again to free it. Roll locks your picks, scores them, and starts the next turn."
    ),
    "{undo} undoes a move and {redo} redoes it. {reset} starts again, {hint} gives a hint, "
    "and {tip} the level's tip.": tr("{undo} undoes a move, and {hint} gives a hint."),
    "{next} and {previous} go to the next and the previous level. {info} shows every figure and key.": tr(
        "{start} opens the pause menu, which has everything else."
    ),
    "{fullscreen} does this anywhere": tr("Or play in a window"),
    "{odds} changes this in a game": tr("Also in the pause menu"),
    "{info} shows every figure and key": tr("Also in the pause menu"),
}
_FIXED = {"stick": LEFT_STICK.letter, "camera": RIGHT_STICK.letter, "start": symbol(PadButton.START)}

PAD_WORDING = {usual: filled_in(wording, _FIXED) for usual, wording in _WORDINGS.items()}
