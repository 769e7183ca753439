"""The first event of a new class."""

from random import Random

from miroir.classroom import events as ev
from miroir.classroom.settings import ClassRequest, ClassSettings
from miroir.decks.deal import deal
from miroir.decks.generator import DECK_SIZE, generate
from miroir.locales import catalogue
from miroir.puzzles.levels import STRAIGHT
from miroir.puzzles.order import PuzzleOrder
from miroir.puzzles.puzzle import Puzzle, PuzzleError
from miroir.rules.refusal import Reason, Refusal


def open_class(request: ClassRequest, teacher_hash: str, seed: int) -> list[ev.Event]:
    """`seed` is used unless the request has its own. Slow, since it makes the puzzles."""
    try:
        puzzles = _order(request, seed if request.seed is None else request.seed).puzzles()
    except PuzzleError as error:
        raise Refusal(Reason.BAD_SETTINGS, str(error), error.params) from None
    settings = ClassSettings(
        title=request.title.strip(),
        pace=request.pace,
        kinds=tuple(dict.fromkeys(puzzle.kind for puzzle in puzzles)),
        language=request.language,
        made_up_names=request.made_up_names,
        timer_ms=request.timer_ms,
        straight=request.straight and all(map(_is_straight, puzzles)),
    )
    names = catalogue(request.language)["class.madeUpNames"].split(", ")
    # Names shuffled by the puzzles' seed would give pupils a clue to that seed.
    Random(teacher_hash).shuffle(names)
    return [ev.Opened(settings, teacher_hash, tuple(puzzles), tuple(names))]


def _is_straight(puzzle: Puzzle) -> bool:
    """Given questions may need a diagonal, which must then be offered."""
    lines = [puzzle.line, *(item.line for item in puzzle.answer), *(puzzle.axes or ())]
    return STRAIGHT.issuperset(filter(None, lines))


def _order(request: ClassRequest, seed: int) -> PuzzleOrder:
    deck = request.deck
    if isinstance(deck, str):
        if deck == "classic" or request.count <= DECK_SIZE:
            cards = deal(deck, DECK_SIZE, seed)
        else:
            cards = generate(deck, request.count, seed)
        deck = tuple(card.code for card in cards)
    return PuzzleOrder(
        kinds=request.kinds or (request.kind,),
        level=request.level,
        count=request.count,
        seed=seed,
        straight=request.straight,
        outlines=request.outlines,
        cards=deck,
        questions=request.questions,
    )
