"""The starting points that would even out a rematch."""

from collections.abc import Collection

from miroir.rules.game import MAX_STARTING_POINTS, Game

# One unlucky card can make a smaller gap than this, however short the game.
_LEAST_GAP = 5


def offer(game: Game, bots: Collection[int] = (), missed: Collection[int] = ()) -> dict[int, int]:
    """Each trailing seat's margin behind the best, if the game is over and was lopsided.

    Margins are in points earned, so that offers do not compound. A game is lopsided when a
    player trailed by a point a round, or trailed at all and had starting points. A bot counts
    only if it had been given some. The seats of those who `missed` the game do not count at all.
    """
    if not game.over:
        return {}
    earned = {seat: points for seat, points in game.earned.items() if seat not in missed}
    helped = {seat for seat, points in game.starting_points.items() if points}
    best = max(earned.values(), default=0)
    margins = {
        seat: min(best - points, MAX_STARTING_POINTS)
        for seat, points in earned.items()
        if points < best and (seat in helped or seat not in bots)
    }
    wide = max(len(game.cards), _LEAST_GAP)
    lopsided = any(margin >= wide or seat in helped for seat, margin in margins.items())
    return margins if lopsided else {}
