"""Ranked games, the server's clock, and the leaderboards."""

import asyncio
import json
import threading
from contextlib import closing
from datetime import date

import pytest

from diedie.campaign.course import daily
from diedie.match.modes import SOLO_RULES
from diedie.match.replay import result_of
from diedie.online.contests import contest_of
from diedie.online.server import handler
from diedie.online.server.limits import DAY
from diedie.online.server.store import Store
from diedie.online.server.towers import TowerJudge
from diedie.tower.formats.level import level_from_table
from diedie.tower.players import Player, play_out
from tests.support import PATIENCE, until
from tests.support.servers import Server, next_move, pair, record_in


@pytest.mark.parametrize("contest", [contest_of(rules) for rules in SOLO_RULES])
def test_every_mode_is_dealt_scored_and_ranked(server, contest):
    ann = server.client("Ann")
    view = ann.view("ranked", contest=contest)
    assert ann.view("ranked", contest=contest)["game"] == view["game"]
    view = ann.finish(view)
    score = result_of(record_in(view)).total
    assert view["ending"]["rank"] == 1
    assert [(row["name"], row["score"]) for row in ann.leaders(contest, "week")["top"]] == [("Ann", score)]


def test_three_roll_keeps_the_dice_in_use(server):
    ann = server.client("Ann")
    view = ann.move(ann.view("ranked", contest="match/three_roll"))
    roll, move = view["board"]["hands"][0]["roll"], next_move(view, take=2) | {"act": "reroll"}
    _, hand = ann.view("move", **move)["board"]["hands"]
    assert hand["picks"] == move["picks"]
    assert [hand["roll"][slot] for slot in hand["slots"]] == [roll[slot] for slot in hand["slots"]]
    ann.view("move", **move | {"step": 2})
    assert "only 3 rolls" in ann.ask("move", **move | {"step": 3})["reason"]


def test_a_timed_turn_runs_on_the_server_s_clock(server):
    ann = server.client("Ann")
    view = ann.move(ann.view("ranked", contest="match/timed_hard"))
    assert view["seconds_left"] == pytest.approx(6.6)
    server.now += 7.5
    view = ann.move(view)
    server.now += 7.7
    assert "ran out of time" in ann.ask("move", **next_move(view))["reason"]
    late = ann.look(view)
    assert (late["board"]["turn"], late["board"]["score"]) == (3, view["board"]["score"])
    server.now += 60
    assert ann.look(view)["finished"]
    assert ann.leaders("match/timed_hard")["own"]["score"] == view["board"]["score"] > 0


def test_a_timed_turn_is_not_lost_while_the_server_is_down(tmp_path):
    with Server(tmp_path / "server.sqlite") as server:
        server.now -= DAY / 2
        ann = server.client("Ann")
        view = ann.move(ann.view("ranked", contest="bingo/timed"))
    with Server(tmp_path / "server.sqlite") as server:
        assert server.client("Ann").move(view)["board"]["score"] > 0


def test_a_game_that_would_never_end_counts_as_it_stands(serve):
    ann = serve(moves=12).client("Ann")
    assert ann.finish(ann.view("ranked", contest="bingo/no_lose"), take=0)["step"] == 12


def test_a_board_shows_the_top_ten_and_the_player_s_own_rank_with_ties_shared(server, monkeypatch):
    monkeypatch.setattr("diedie.online.server.rooms.new_seed", lambda: "one for all")
    for number in range(12):
        client = server.client(f"P{number}")
        client.finish(client.view("ranked", contest="match/standard"), take=6 if number < 2 else 1)
    last = server.client("Last")
    last.finish(last.view("ranked", contest="match/standard"), take=0)
    board = last.leaders("match/standard")
    assert [row["rank"] for row in board["top"]] == [1, 1, *[3] * 8]
    assert (board["own"]["rank"], board["own"]["tag"], board["players"]) == (13, last.welcome["tag"], 13)


def test_only_the_best_is_kept_and_the_week_begins_afresh_on_monday(server):
    ann = server.client("Ann")

    def play(take):
        return ann.finish(ann.view("ranked", contest="bingo/standard"), take)["board"]["score"]

    def standing():
        return [(ann.leaders("bingo/standard", period)["own"] or {}).get("score") for period in ("all", "week")]

    best = play(take=6)
    assert play(take=1) < best
    server.now += 4.4 * DAY
    assert standing() == [best, best]
    server.now += 0.2 * DAY
    assert standing() == [best, None]
    assert [best, play(take=1)] == standing()


def test_only_three_wins_a_day_count_against_one_opponent_and_computers_are_one(server):
    ann = server.client("Ann")

    def beat(other):
        hers = ann.view("host")
        other.finish(other.view("join", room=hers["room"]), take=0)
        assert ann.finish(hers)["ending"]["result"] == "win"
        return ann.leaders("match/challenge")["own"]["score"]

    bob = server.client("Bob")
    assert [beat(bob) for _ in range(4)] == [1, 2, 3, 3]
    assert [beat(server.client(f"Bot {number}", computer=True)) for number in range(4)] == [4, 5, 6, 6]
    server.now += DAY
    assert beat(bob) == 7


def test_a_ranked_daily_is_the_day_s_level_on_a_secret_seed_with_one_attempt(server, monkeypatch):
    level = daily(date(2027, 1, 6)).level
    win = next(game for n in range(99) if (game := play_out(level, Player.EXPERT, f"hush{n}")).outcome == "won")
    monkeypatch.setattr(handler, "new_seed", lambda: win.seed)
    ann = server.client("Ann")
    view = ann.view("ranked", contest="tower/daily")
    assert level_from_table(view["tower"]["level"]) == level
    assert "not a legal cell" in ann.ask("place", game=view["game"], step=0, cell=[99, 99, 0])["reason"]
    assert ann.ask("move", game=view["game"], step=0, act="start")["fault"] == "illegal_move"

    for step, turn in enumerate(win.turns):
        assert win.seed not in " ".join(ann.heard)
        for _ in range(2):
            view = ann.view("place", game=view["game"], step=step, cell=turn.cells[0])
            assert [told["cells"] for told in view["tower"]["turns"]] == [list(map(list, turn.cells))]
    assert (view["tower"]["outcome"], view["ending"]["seed"]) == ("won", win.seed)
    own = ann.leaders("tower/daily")["own"]
    assert (own["score"], own["turns"]) == (1, len(win.turns))

    assert ann.view("ranked", contest="tower/daily")["game"] == view["game"]
    assert ann.leaders("tower/daily", "today")["top"] == [own]
    assert ann.ask("leaders", contest="tower/endless", period="today")["fault"] == "not_found"
    server.now += DAY
    assert ann.view("ranked", contest="tower/daily")["tower"]["course"] == "daily/2027-01-07"
    with closing(Store(server.path)) as store:
        until(lambda: store.value("SELECT count(*) FROM standings") == 2)
    assert [ann.leaders("tower/daily", period)["players"] for period in ("today", "week", "all")] == [0, 1, 1]


@pytest.mark.slow
def test_endless_resumes_after_a_restart_and_scores_the_height_that_stood(tmp_path, monkeypatch):
    monkeypatch.setattr(handler, "new_seed", lambda: "high")
    with Server(tmp_path / "server.sqlite") as server:
        view = server.client("Ann").view("ranked", contest="tower/endless")
        level = level_from_table(view["tower"]["level"])
        fall = play_out(level, Player.CLIMBER, "high")
        server.client("Ann").view("place", game=view["game"], step=0, cell=fall.turns[0].cells[0])
    with Server(tmp_path / "server.sqlite") as server:
        ann = server.client("Ann")
        assert len(ann.view("ranked", contest="tower/endless")["tower"]["turns"]) == 1
        for step, turn in list(enumerate(fall.turns))[1:]:
            view = ann.view("place", game=view["game"], step=step, cell=turn.cells[0])
        assert view["tower"]["outcome"] == fall.outcome == "fell"
        stood = max(y + 1 for turn in fall.turns[:-1] for _, y, _ in turn.cells)
        assert ann.leaders("tower/endless")["own"]["score"] == stood


def test_a_challenge_goes_on_while_a_tower_s_turn_is_being_judged(server, monkeypatch):
    judging, verdict, judge = threading.Event(), threading.Event(), TowerJudge.turn

    async def slowly(*arguments):
        judging.set()
        await asyncio.to_thread(verdict.wait, PATIENCE)
        return await judge(*arguments)

    monkeypatch.setattr(TowerJudge, "turn", slowly)
    cat = server.client("Cat")
    tower = cat.view("ranked", contest="tower/endless")
    cat.line.send(json.dumps({"protocol": 1, "type": "place", "game": tower["game"], "step": 0, "cell": [0, 2, 0]}))
    assert judging.wait(PATIENCE)
    ann, hers, _, _ = pair(server)
    assert ann.finish(hers)["finished"]
    verdict.set()
    assert cat.hear()["view"]["step"] == 1
