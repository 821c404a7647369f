"""The profile is kept up with what a server says of the player's board games."""

import time

from diedie.online.client.board_session import finished_challenge_of, game_of
from diedie.online.contests import CHALLENGES
from diedie.online.views import View
from diedie.profile.identity import OnlineIdentity, SavedRoom
from diedie.profile.scores import BoardAttempt, Scores


def sync_results(identity: OnlineIdentity, scores: Scores, server: str, name: str, view: View) -> None:
    """Store the result or the open room that a view shows. A result that is told twice is kept once."""
    is_challenge, finished = view.contest == CHALLENGES, finished_challenge_of(view)
    if finished or (view.ending and view.board and view.board.over and not is_challenge):
        scores.save(BoardAttempt(game_of(view), view.game), name, finished)
    if is_challenge and view.ending:
        identity.forget_room(view.game)
    elif is_challenge:
        opponent, expires_at = view.opponent.name if view.opponent else "", time.time() + view.expires_in
        identity.keep_room(SavedRoom(view.game, server, view.room or "", opponent, view.finished, expires_at))
