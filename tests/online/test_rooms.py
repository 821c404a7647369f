"""Challenge on the server: seats, secrets, results and expiry."""

import json

import pytest

from diedie.errors import BadInput
from diedie.match.chance import roll_faces
from diedie.match.replay import result_of
from diedie.online.client.board_session import game_of
from diedie.online.protocol import read_answer
from diedie.online.server.limits import DAY, HOUR
from tests.support import until
from tests.support.servers import next_move, pair, record_in


def fault(answer):
    return answer["fault"]


def test_both_get_one_board_and_the_same_rolls_and_the_rules_score_them(server):
    ann, hers, bob, his = pair(server)
    ann.finish(hers)
    his = bob.finish(his, take=2)
    hers = ann.look(hers)
    assert (hers["ending"]["result"], his["ending"]["result"]) == ("win", "loss")
    assert hers["ending"]["opponent_moves"] == his["ending"]["moves"]
    for view, other in ((hers, his), (his, hers)):
        record = record_in(view)
        assert (record.mode, record.seed) == ("challenge", hers["ending"]["seed"])
        assert result_of(record).total == view["board"]["score"] == other["opponent"]["score"]


def test_equal_scores_draw(server):
    ann, hers, bob, his = pair(server)
    ann.finish(hers)
    assert bob.finish(his)["ending"]["result"] == ann.look(hers)["ending"]["result"] == "draw"
    assert ann.leaders("match/challenge")["top"] == []


def test_nothing_is_told_of_the_seed_a_later_roll_or_the_other_side_s_picks(server):
    ann, hers, bob, his = pair(server)
    hers = ann.finish(hers)
    his = bob.move(his)
    before_the_end = [json.loads(text) for text in ann.heard + bob.heard]
    rolls_told = {tuple(hand["roll"]) for view in (his, *bob.news) for hand in view["board"]["hands"]}
    his = bob.finish(his)
    ending = his["ending"]

    assert rolls_told == {roll_faces(ending["seed"], 1, 1, roll=1)}
    assert len(ending["seed"]) >= 32
    assert ending["seed"] not in json.dumps(before_the_end)
    assert not any("ending" in message.get("view", {}) for message in before_the_end)
    assert bob.news[3]["opponent"].keys() == {"name", "computer", "turn", "score", "finished"}
    assert [view["opponent"]["turn"] for view in bob.news[:3]] == [1, 2, 3]


def test_a_turn_sent_twice_counts_once(server):
    ann, view, _, _ = pair(server)
    move = next_move(ann.move(view))
    once = ann.view("move", **move)
    assert ann.view("move", **move) == once == ann.look(view)
    assert (once["step"], once["board"]["turn"]) == (2, 2)


def test_a_third_player_is_told_that_the_room_is_full_and_a_seated_one_returns(server):
    _, hers, _, _ = pair(server)
    answer = server.client("Cy").ask("join", room="room", make=True)
    assert (fault(answer), answer["reason"]) == ("room_full", "room ROOM is full")
    assert server.client("Ann").view("join", room=" ro om")["game"] == hers["game"]


def test_a_host_gets_a_short_code_and_a_mistyped_one_makes_no_room(server):
    ann, bob = server.client("Ann"), server.client("Bob")
    hers = ann.view("host")
    assert len(hers["room"]) == 5
    assert fault(bob.ask("join", room=hers["room"] + "X")) == "not_found"
    assert bob.view("join", room=hers["room"].lower())["opponent"]["name"] == "Ann"


def test_one_can_finish_and_leave_and_the_other_join_hours_later(server):
    with server.client("Ann") as ann:
        hers = ann.finish(ann.view("host"))
    server.now += 47 * HOUR
    bob = server.client("Bob")
    his = bob.view("join", room=hers["room"])
    server.now += 47 * HOUR
    assert bob.finish(his, take=1)["ending"]["result"] == "loss"
    server.now += 20 * DAY
    assert server.client("Ann").look(hers)["ending"]["result"] == "win"


def test_quick_match_never_waits_and_pairs_the_longest_waiting_game_with_somebody_else(server):
    ann, bob, cy = (server.client(name) for name in ("Ann", "Bob", "Cy"))
    first = ann.view("quick")
    assert ann.view("quick")["game"] == first["game"]
    ann.finish(first)
    server.now += 1
    second = ann.view("quick")
    assert "opponent" not in second
    assert [bob.view("quick")["game"], cy.view("quick")["game"]] == [first["game"], second["game"]]
    assert "opponent" not in bob.view("quick")


@pytest.mark.slow
def test_at_expiry_a_begun_game_counts_as_it_stands_and_the_code_is_free_again(server):
    ann, hers, bob, his = pair(server)
    hers, his = ann.move(ann.move(hers)), bob.move(his)
    server.now += 2 * DAY
    until(lambda: "ending" in bob.hear()["view"])
    assert ann.look(hers)["ending"]["result"] == "win"
    assert ann.leaders("match/challenge")["own"]["score"] == 1
    assert fault(bob.ask("move", **next_move(his))) == "out_of_order"
    assert fault(bob.ask("join", room="ROOM")) == "not_found"
    assert bob.view("join", room="ROOM", make=True)["game"] != his["game"]

    server.now += 30 * DAY
    until(lambda: ann.ask("look", game=hers["game"]).get("fault") == "not_found")
    assert ann.leaders("match/challenge")["own"]["score"] == 1


@pytest.mark.parametrize("resigns", [True, False])
def test_a_high_score_cannot_be_dodged_by_never_rolling(server, resigns):
    ann, bob = server.client("Ann"), server.client("Bob")
    hers = ann.finish(ann.view("quick"))
    his = bob.view("quick")
    if resigns:
        bob.view("resign", game=his["game"])
    else:
        server.now += 2 * DAY
    assert (ann.look(hers)["ending"]["result"], bob.look(his)["ending"]["result"]) == ("win", "loss")
    assert result_of(record_in(bob.look(his))).total == 0


@pytest.mark.parametrize(("accepts", "result"), [(True, "win"), (False, None)])
def test_a_rematch_is_listed_for_the_absent_player_and_binds_them_only_once_accepted(server, accepts, result):
    ann, hers, bob, his = pair(server)
    ann.finish(hers)
    bob.finish(his)
    assert bob.ask("games")["views"] == []
    again = ann.finish(ann.view("rematch", game=hers["game"]))
    assert [view["game"] for view in server.client("Bob").ask("games")["views"]] == [again["game"]]
    if accepts:
        bob.view("rematch", game=his["game"])
    server.now += 2 * DAY
    assert ann.look(again)["ending"].get("result") == result


def test_resigning_counts_as_it_stands(server):
    ann, hers, bob, his = pair(server)
    ann.finish(hers)
    his = bob.move(bob.move(his))
    ended = bob.view("resign", game=his["game"])
    assert (ended["ending"]["result"], ended["board"]["score"]) == ("loss", his["board"]["score"])


def test_a_rematch_seats_the_same_two_on_new_dice_whoever_asks_first(server):
    ann, hers, bob, his = pair(server)
    assert fault(ann.ask("rematch", game=hers["game"])) == "out_of_order"
    ann.finish(hers)
    bob.finish(his)
    again = ann.view("rematch", game=hers["game"])
    assert bob.view("rematch", game=his["game"])["game"] == again["game"] != hers["game"]
    assert bob.news[-1]["ending"]["rematch"]
    assert (again["opponent"]["name"], again["step"]) == ("Bob", 0)
    assert again["board"]["cells"] != hers["board"]["cells"]


@pytest.mark.parametrize("moves", [[["lock"]], [["start"], ["lock", [99]]], [["start"], ["lock", [0], [-9]]]])
def test_a_client_refuses_an_ending_that_breaks_the_rules(server, moves):
    ann = server.client("Ann")
    view = ann.finish(ann.view("ranked", contest="match/standard"))
    view["ending"]["moves"] = moves
    with pytest.raises(BadInput, match=r"break the rules|not a message"):
        game_of(read_answer(json.dumps({"protocol": 1, "type": "state", "view": view})).view)
