import pytest

from diedie import sentences
from diedie.tower.dice import Colour, SpecialDie, Trait
from diedie.tower.players.reasons import Merit, Reason
from diedie.tower.puzzles.hints import NoKey
from diedie.tower.puzzles.proof import Proof
from diedie.tower.puzzles.themes import Theme
from diedie.tower.refusals import Obstacle, Refusal
from diedie.tower.rules import Move
from diedie.tower.start_check import Doubt

CELLS = (0, 1, 0), (1, 1, 0), (2, 1, 0), (3, 1, 0)


def test_every_reason_of_the_rules_has_a_whole_sentence_of_its_own():
    told = [
        *(sentences.tell_refusal(Refusal(each, CELLS, Colour.RED, Colour.BLUE, CELLS[0])) for each in Obstacle),
        *(sentences.tell_reason(Reason(each)) for each in Merit),
        *map(sentences.tell_idea, [*Theme, *NoKey]),
        *map(sentences.tell_doubt, Doubt),
    ]
    assert [each for each in told if not (each[0].isupper() and each.endswith(".")) or "{" in each] == []
    assert len(set(told)) == len(told)


@pytest.mark.parametrize(
    ("kind", "told"),
    [
        (Colour.PURPLE, "Not there: purple may touch only 1 die, not 4."),
        (SpecialDie(Colour.GREEN, Trait.RISING), "Not there: rising green may touch only 3 dice, not 4."),
    ],
)
def test_a_refusal_names_the_die_and_suits_its_number(kind, told):
    assert sentences.tell_refusal(Refusal(Obstacle.CROWDED, CELLS, kind)) == told


def test_a_proof_names_three_keys_at_most_and_each_spare_die():
    proof = Proof(9, tuple(Move(Colour.RED, cell) for cell in CELLS), (Colour.BLUE,), 20)
    assert sentences.tell_proof(proof) == (
        "There is a sure win, with 4 keys, among them red at [0, 1, 0], red at [1, 1, 0], red at [2, 1, 0]."
        " It can be won without the blue die."
    )
