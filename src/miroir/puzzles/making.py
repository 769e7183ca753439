"""Making puzzles: afresh at a level, or from the cards of a deck."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random

from miroir.puzzles.kinds import Key, Plan
from miroir.puzzles.levels import OUTLINE_LEVEL, STRAIGHT, level_of
from miroir.puzzles.plans import plans
from miroir.puzzles.puzzle import KINDS, LEVELS, OUTLINE_KINDS, Kind, Puzzle, PuzzleError, Question
from miroir.puzzles.solving import RULES, with_key

MAX_COUNT = 1000
# More right mirrors than this, and a guess would do.
_MOST_ANSWERS = 3
MOST_TIES = 4
_TRIES_A_PLAN = 60
# After this many puzzles in a row that could not be made, there are taken to be no more.
_MOST_FAILURES = 40


def make(
    kinds: Sequence[Kind],
    level: int,
    count: int,
    seed: int,
    *,
    straight: bool = False,
    outlines: bool = False,
) -> list[Puzzle]:
    """Different puzzles, of each kind in turn. `straight` keeps to upright and level lines.

    `outlines` keeps to outlines, which begin at level 2. Raises `PuzzleError`.
    """
    _check(kinds, count)
    if level not in LEVELS:
        raise PuzzleError(f"level is {LEVELS[0]} to {LEVELS[-1]}, not {level}")
    if outlines:
        check_outlines(kinds)
    streams = {
        kind: fresh(kind, level, seed, straight=straight, outlines=outlines) for kind in kinds
    }
    made: list[Puzzle] = []
    for kind in islice(cycle(kinds), count):
        puzzle = next(streams[kind], None)
        if puzzle is None:
            raise PuzzleError(
                f"this level has too few different outlines: ask for {len(made)} at most",
                cause="too_few_outlines",
                most=len(made),
            )
        made.append(puzzle)
    return made


def check_outlines(kinds: Sequence[str]) -> None:
    """Raises `PuzzleError` unless every one of the kinds has outlines."""
    for kind in kinds:
        if kind not in OUTLINE_KINDS:
            raise PuzzleError(
                f"the kind {kind} has no outlines: only {' and '.join(OUTLINE_KINDS)} have",
                cause="no_outlines",
            )


def from_deck(
    kinds: Sequence[Kind], cards: Sequence[str], count: int, seed: int, *, straight: bool = False
) -> list[Puzzle]:
    """One puzzle from each card that suits one of the kinds, in the deck's order, up to `count`."""
    _check(kinds, count)
    lots, made = Random(f"puzzles from a deck {seed}"), list[Puzzle]()
    for card in dict.fromkeys(cards):
        for kind in islice(cycle(kinds), len(made), len(made) + len(kinds)):
            if asked := [*on_card(kind, card, straight=straight)]:
                made.append(with_key(*lots.choice(asked)))
                break
        if len(made) == count:
            break
    if not made:
        raise PuzzleError(
            f"no card of this deck makes a puzzle of the kind {' or '.join(kinds)}",
            cause="no_suitable_card",
        )
    return made


def on_card(kind: Kind, card: str, *, straight: bool = False) -> Iterator[tuple[Question, Key]]:
    """Every fair question of this kind that the card gives."""
    for question in RULES[kind].on_card(card):
        key = _key_if_fair(question, straight)
        if key and (kind in ("axes", "image") or len(key.answer) <= MOST_TIES):
            yield question, key


def fresh(
    kind: Kind, level: int, seed: int, *, straight: bool = False, outlines: bool = False
) -> Iterator[Puzzle]:
    """Puzzles, none twice. Only `outlines` can run out."""
    if outlines:
        level = max(level, OUTLINE_LEVEL)
    lots = Random(f"puzzles {kind} {level} {seed}")
    seen: set[Question] = set()
    failures = 0
    for to_try in plans(kind, level, straight, outlines, lots):
        for plan in (plan for plan in to_try for _ in range(_TRIES_A_PLAN)):
            question = RULES[kind].draw(plan, lots)
            key = question and question not in seen and _key_if_fair(question, straight)
            if question and key and _meets(plan, question, key):
                seen.add(question)
                failures = 0
                yield with_key(question, key)
                break
        else:
            failures += 1
            if outlines and failures == _MOST_FAILURES:
                return


def _check(kinds: Sequence[str], count: int) -> None:
    for kind in kinds or [""]:
        if kind not in KINDS:
            raise PuzzleError(f"kind is one of {', '.join(KINDS)}, not {kind[:40]!r}")
    if not 1 <= count <= MAX_COUNT:
        raise PuzzleError(f"count is 1 to {MAX_COUNT}, not {count}")


def _key_if_fair(question: Question, straight: bool) -> Key | None:
    with suppress(PuzzleError):
        key = RULES[question.kind].key(question)
        if not straight or STRAIGHT.issuperset(key.lines):
            return key
    return None


def _meets(plan: Plan, question: Question, key: Key) -> bool:
    guessable = question.kind not in ("axes", "image") and len(key.answer) > _MOST_ANSWERS
    as_planned = not key.answer if plan.near_miss else plan.line in key.lines and bool(key.answer)
    return as_planned and not guessable and level_of(question, key.lines) == plan.level
