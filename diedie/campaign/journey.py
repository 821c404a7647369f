"""The journey says how far the player has come through the worlds and the puzzles, and what is left to do."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from diedie.campaign.attempt import Stars
from diedie.campaign.catalogue import Listing, World, campaign, listings_in, my_levels, puzzles, shipped


class Tally(NamedTuple):
    levels: int
    won: int
    stars: int

    @property
    def most_stars(self) -> int:
        return len(Stars) * self.levels

    @property
    def is_finished(self) -> bool:
        return self.won == self.levels > 0


class Journey(NamedTuple):
    earned: Mapping[str, Stars]  # by the id of each level that has been won

    @property
    def stars(self) -> int:
        """Count the stars of the campaign and the puzzles together. The Daily and the player's own levels add none."""
        return self.tally(shipped()).stars

    @property
    def next_level(self) -> Listing:
        return next(iter(self._unwon(campaign()) or self._short_of_stars(campaign()) or campaign()))

    @property
    def next_puzzle(self) -> Listing:
        return next(iter(self._unwon(puzzles()) or self._short_of_stars(puzzles()) or puzzles()))

    def stars_of(self, listing: Listing) -> Stars:
        return self.earned.get(listing.id, Stars(0))

    def tally(self, listings: Sequence[Listing]) -> Tally:
        stars = [len(self.stars_of(each)) for each in listings]
        return Tally(len(stars), sum(map(bool, stars)), sum(stars))

    def has_finished(self, world: World) -> bool:
        return self.tally(listings_in(world)).is_finished

    def onward_from(self, level_id: str) -> Listing | None:
        """Find where a win leads: to the next level until the last has been won, and then to an unfinished one."""
        for listings in (campaign(), puzzles()):
            if (later := _after(level_id, listings)) and listings[-1].id not in self.earned:
                return later[0]
        mine = (each for each in _after(level_id, my_levels()) if not each.error)
        return next(mine, None) or self.unfinished_after(level_id)

    def unfinished_after(self, level_id: str) -> Listing | None:
        """Find a level that is not won, or else one that lacks a star. After a puzzle, puzzles are tried first."""
        is_puzzle = any(each.id == level_id for each in puzzles())
        for listings in (puzzles(), campaign()) if is_puzzle else (campaign(), puzzles()):
            in_turn = [*_after(level_id, listings), *(each for each in listings if each.id != level_id)]
            if left := self._unwon(in_turn) or self._short_of_stars(in_turn):
                return left[0]
        return None

    def _unwon(self, listings: Sequence[Listing]) -> list[Listing]:
        return [each for each in listings if each.id not in self.earned]

    def _short_of_stars(self, listings: Sequence[Listing]) -> list[Listing]:
        return [each for each in listings if len(self.stars_of(each)) < len(Stars)]


def _after(level_id: str, listings: Sequence[Listing]) -> Sequence[Listing]:
    """Return the listings that follow that level, or none if it is not among them."""
    return next((listings[place + 1 :] for place, each in enumerate(listings) if each.id == level_id), ())
