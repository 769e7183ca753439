"""The cards that the page deals against each rival, as in `web/src/play/rivals/ladder.ts`."""

from miroir.bots.rivals import RIVALS

LADDER_DECKS = dict(zip(RIVALS, ["easy"] * 4 + ["standard"] * 4, strict=True))
