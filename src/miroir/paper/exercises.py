"""Choosing which puzzles go on which sheet. Only `count` is made here: it is not a puzzle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, islice, pairwise, permutations, product
from math import dist
from random import Random
from typing import NamedTuple

from miroir.paper.order import PaperError, SheetKind, WorksheetOrder
from miroir.puzzles.figures import Place, View, figure_of, image_of, in_front
from miroir.puzzles.levels import LINE_LEVEL, OUTLINE_LEVEL, STRAIGHT
from miroir.puzzles.making import MOST_TIES, fresh, on_card
from miroir.puzzles.order import PuzzleOrder
from miroir.puzzles.puzzle import OUTLINE_KINDS, Item, Puzzle, PuzzleError, Question, views
from miroir.rules.card import Card
from miroir.rules.geometry import symmetries
from miroir.rules.lines import Line
from miroir.rules.scoring import Score, score, scores

PER_SHEET = 6
# A picture puzzle has two figures, so it fills a whole row.
PICTURES_A_SHEET = 3
# The levels of a sheet of new puzzles, when no difficulty is asked for.
_MIXED = (1, 2, 2, 3, 4, 5)
# A harder example would be too crowded to learn from.
_HARDEST_EXAMPLE = 3
_TRIES = 6
# These kinds ask one thing of a card, so versions use its turned and flipped copies.
_ONE_A_CARD = ("best", "axes", "mend")
_NEEDS: dict[SheetKind, str] = {
    "image": "a ball to reflect",
    "count": "a ball in front of a mirror that scores 0 or more",
    "best": f"a card on which at most {MOST_TIES} mirrors tie for best",
    "target": f"a score above 0 that at most {MOST_TIES} mirrors make",
    "picture": f"a picture that at most {MOST_TIES} mirrors make",
    "axes": "two balls or more, and no axis other than the twelve lines",
    "mend": "a card that is one ball short of having an axis",
}
# Plenty for forty versions, and it keeps a deck of 500 quick.
_CARDS_USED = 60
# For each place on a sheet, from gentle to hard: the lines, the balls shown, and those in front.
_UPRIGHT, _LEVEL, _FALLING, _RISING = (4, 5, 6), (10, 11, 12), (1, 2, 3), (7, 8, 9)
_LINES = (_UPRIGHT, _LEVEL, _UPRIGHT, _LEVEL, _FALLING, _RISING)
_ON_GRID = ((3, 4), (3, 4), (5, 6), (5, 6), (7, 8), (7, 8))
_ON_CARD = ((6, 8), (6, 8), (9, 13), (9, 13), (14, 18), (14, 18))
_IN_FRONT = ((2, 3), (2, 3), (4, 5), (4, 5), (6, 7), (6, 7))


class Exercise(NamedTuple):
    """`lines` are the answer's, or the given mirror's. `count` is a `target` with its mirror."""

    question: Question
    answer: tuple[Item, ...]
    lines: tuple[Line, ...]

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Exercise":
        lines = puzzle.axes or [each.line for each in puzzle.answer if each.line]
        return cls(puzzle.question, puzzle.answer, (puzzle.line,) if puzzle.line else (*lines,))

    @property
    def kind(self) -> SheetKind:
        question = self.question
        return "count" if question.kind == "target" and question.line else question.kind

    @property
    def card(self) -> Card:
        return Card(self.question.card)

    @property
    def views(self) -> list[View]:
        """The mirror that is given, or else those of the answer."""
        holders: Sequence[Question | Item] = [self.question] if self.question.line else self.answer
        return [(each.line, each.facing) for each in holders if each.line and each.facing]

    @property
    def view(self) -> View:
        return self.views[0]

    @property
    def score(self) -> Score:
        return score(self.card, *self.view)

    @property
    def clear_crossing(self) -> tuple[Place, Place] | None:
        """A ball and its image that are well apart, with no ball between them."""
        added = [(i.x, i.y) for i in self.answer if i.x is not None and i.y is not None]
        figure = figure_of(self.question.card)
        for start in added or (in_front(figure, self.view) if self.views else figure):
            end = image_of(self.lines[0], start)
            span = dist(start, end)
            on_the_way = sum(dist(start, at) + dist(at, end) < span + 0.01 for at in figure)
            if span > 2 and on_the_way == (start in figure) + (end in figure):
                return start, end
        return None


class _Candidate(NamedTuple):
    exercise: Exercise
    source: int
    turned: bool
    misfits: tuple[int, ...]


def sheets_for(order: WorksheetOrder, seed: int) -> tuple[Exercise | None, list[list[Exercise]]]:
    """A worked example unless kinds are mixed, and one list of exercises a version.

    Raises `PaperError`.
    """
    kinds = order.all_kinds
    if order.questions:
        given = _solved(order.questions)
        # Each version starts one puzzle further on, so that neighbours cannot copy by number.
        starts = islice(cycle(range(len(given))), order.versions)
        sheets = [given[start:] + given[:start] for start in starts]
        level = min(exercise.question.level or 1 for exercise in given)
        if len(kinds) > 1:
            return None, sheets
        return _example(kinds[0], level, seed, order.straight, given), sheets
    if len(kinds) == 1:
        example = _example(kinds[0], order.difficulty or 2, seed, order.straight)
        return example, _of_kind(order, kinds[0], _places(kinds[0]), seed, example)
    parts = [_of_kind(order, kind, places, seed) for kind, places in _shares(kinds).items()]
    return None, [[e for part in version for e in part] for version in zip(*parts, strict=True)]


def is_full(sheet: Sequence[Exercise], order: WorksheetOrder) -> bool:
    return bool(order.questions) or len(sheet) == sum(map(len, _shares(order.all_kinds).values()))


def width(kind: SheetKind) -> int:
    """How many of a sheet's six places an exercise takes."""
    return PER_SHEET // PICTURES_A_SHEET if kind == "picture" else 1


def _places(kind: SheetKind) -> range:
    """Which of the six places, from gentle to hard, a sheet of this kind has."""
    return range(0, PER_SHEET, width(kind))


def _shares(kinds: Sequence[SheetKind]) -> dict[SheetKind, range]:
    """Each kind has one exercise, and then the kinds take turns while the sheet has room."""
    # Pictures come last, where their whole rows leave no gap.
    counts = Counter(sorted(kinds, key=width))
    for kind in islice(cycle(kinds), PER_SHEET * len(kinds)):
        if sum(map(width, [*counts.elements(), kind])) <= PER_SHEET:
            counts[kind] += 1
    return {kind: range(0, PER_SHEET, PER_SHEET // n)[:n] for kind, n in counts.items()}


def _solved(questions: tuple[Question, ...]) -> list[Exercise]:
    try:
        return [Exercise.of(puzzle) for puzzle in PuzzleOrder(questions=questions).puzzles()]
    except PuzzleError as error:
        raise PaperError(str(error), **error.params) from None


def _example(
    kind: SheetKind, level: int, seed: int, straight: bool, asked: Sequence[Exercise] = ()
) -> Exercise:
    new = _new(kind, min(level, _HARDEST_EXAMPLE), seed, straight)
    return next(e for e in new if _teaches(e) and e not in asked)


def _of_kind(
    order: WorksheetOrder,
    kind: SheetKind,
    places: range,
    seed: int,
    example: Exercise | None = None,
) -> list[list[Exercise]]:
    straight = order.straight
    if order.uses_deck(kind):
        deck = order.cards(seed)
        return choose(deck, kind, order.versions, seed, straight=straight, places=places)
    levels = [order.difficulty or _MIXED[place] for place in places]
    if order.outlines:
        levels = [max(level, OUTLINE_LEVEL) for level in levels]
    streams = {
        n: (e for e in _new(kind, n, seed, straight, order.outlines) if e != example)
        for n in levels
    }
    sheets = []
    for _ in range(order.versions):
        sheet: list[Exercise] = []
        for n in levels:
            unused = (e for e in streams[n] if e not in sheet)
            # Some levels have few outlines, so variety is given up after a while.
            tried = (
                e for e in islice(unused, _TRIES) if _varies(sheet, e, len(levels), order.outlines)
            )
            sheet.append(next(tried, None) or next(unused))
        sheets.append(sorted(sheet, key=lambda e: (e.question.level, *_difficulty(e, kind))))
    return sheets


def _new(
    kind: SheetKind, level: int, seed: int, straight: bool, outlines: bool = False
) -> Iterator[Exercise]:
    """Without end: outlines that have run out start again."""
    asked = "target" if kind == "count" else kind
    for puzzle in cycle(fresh(asked, level, seed, straight=straight, outlines=outlines)):
        made = Exercise.of(puzzle)
        if kind != "count":
            yield made
            continue
        view = max(made.views, key=lambda view: LINE_LEVEL[view[0]])
        if in_front(figure_of(puzzle.card), view):
            yield _to_count(puzzle.card, score(made.card, *view), level)


def _teaches(exercise: Exercise) -> bool:
    """It has one answer, and room to mark a ball's way to its image."""
    if len(exercise.lines) != 1 or exercise.question.outline:
        return False
    return exercise.clear_crossing is not None


def _varies(sheet: Sequence[Exercise], new: Exercise, size: int, only_outlines: bool) -> bool:
    """Left to chance, a sheet might have only outlines, or one answer to most exercises."""
    kind, most = new.kind, max(1, size * 2 // 3)
    if any(sum(line in e.lines for e in sheet) >= most for line in new.lines):
        return False
    if kind == "mend":
        # The key is then one symmetrical figure.
        return len(new.answer) == 1
    # One half of a figure would give away the other.
    if new.question.outline and _sides(new) in map(_sides, sheet):
        return False
    alike = sum(bool(e.question.outline) == bool(new.question.outline) for e in sheet)
    has_both = kind in OUTLINE_KINDS and new.question.level != 1 and not only_outlines
    if has_both and alike >= most:
        return False
    return bool(new.answer) or sum(not e.answer for e in sheet) < size // 3


def _sides(exercise: Exercise) -> list[float]:
    """The lengths of its outline's sides, which are the same however the outline lies."""
    return sorted(dist(*side) for side in pairwise(exercise.question.outline or ()))


def choose(
    deck: Sequence[Card],
    kind: SheetKind,
    versions: int,
    seed: int,
    *,
    straight: bool = False,
    places: range | None = None,
) -> list[list[Exercise]]:
    """One list a version, which fills a sheet unless the deck is too small. Raises `PaperError`.

    No exercise comes again while one is unused, and each version runs from gentle to hard, except
    where that would let neighbours copy. `places` are the kind's share of a mixed sheet.
    """
    lots = Random(f"worksheet {kind} {seed}")
    pool = _pool(deck, kind, straight, lots)
    cards = len({c.source for c in pool})
    places = (places or _places(kind))[: cards if kind in _ONE_A_CARD else len(pool)]
    size = len(places)
    uses = [0] * len(pool)
    card_uses: Counter[int] = Counter()
    sheets: list[list[Exercise]] = []
    for _ in range(versions):
        free = lots.sample(range(len(pool)), len(pool))
        on_sheet: Counter[int] = Counter()
        sheet = []
        for place in places:
            *_, chosen = min(
                (uses[n], on_sheet[c.source], c.misfits[place], card_uses[c.source], c.turned, i)
                for i, n in enumerate(free)
                for c in [pool[n]]
                # A turned copy beside its card would give the answer away.
                if not (kind in _ONE_A_CARD and on_sheet[c.source])
            )
            picked = free.pop(chosen)
            uses[picked] += 1
            card_uses[pool[picked].source] += 1
            on_sheet[pool[picked].source] += 1
            sheet.append(pool[picked].exercise)
        if set(sheet) in map(set, sheets):
            sheet = _unused_sheet(lots.sample(pool, len(pool)), kind, size, sheets, versions)
        sheet.sort(key=lambda exercise: _difficulty(exercise, kind))
        # Neighbours then share cards, and a card scores the same however it is turned.
        if kind == "best" and cards < 2 * PER_SHEET:
            sheet = _hardest_to_copy(sheets, sheet)
        sheets.append(sheet)
    return sheets


def _hardest_to_copy(sheets: list[list[Exercise]], sheet: list[Exercise]) -> list[Exercise]:
    """The order that repeats the fewest answers in the same place, above all the latest ones."""

    def repeats(place: int, mine: Exercise) -> int:
        return sum(
            2**version * ((mine.score.points == its.score.points) + (mine.lines[0] == its.lines[0]))
            for version, its in enumerate(earlier[place] for earlier in sheets)
        )

    cost = [[repeats(place, exercise) for exercise in sheet] for place in range(len(sheet))]
    orders = permutations(range(len(sheet)))
    best = min(orders, key=lambda order: sum(cost[place][n] for place, n in enumerate(order)))
    return [sheet[n] for n in best]


def _difficulty(exercise: Exercise, kind: SheetKind) -> tuple[bool, int]:
    # Where the line is to be found, its place on the sheet must not give it away.
    slanting = kind in ("image", "count") and exercise.lines[0] not in STRAIGHT
    return slanting, len(exercise.card.balls)


def _unused_sheet(
    pool: list[_Candidate], kind: SheetKind, size: int, sheets: list[list[Exercise]], versions: int
) -> list[Exercise]:
    """Any sheet not yet made, so that the number of versions on offer is the same for any seed."""
    groups: dict[int, list[Exercise]] = {}
    for n, candidate in enumerate(pool):
        groups.setdefault(candidate.source if kind in _ONE_A_CARD else n, []).append(
            candidate.exercise
        )
    for chosen in combinations(groups.values(), size):
        for sheet in product(*chosen):
            if set(sheet) not in map(set, sheets):
                return list(sheet)
    raise PaperError(
        f"this deck is too small for {versions} different versions: "
        f"add cards, or ask for {len(sheets)}",
        cause="too_few_cards",
        most_versions=len(sheets),
    )


def _pool(deck: Sequence[Card], kind: SheetKind, straight: bool, lots: Random) -> list[_Candidate]:
    made = ([*_on_card(kind, card, straight)] for card in lots.sample(deck, len(deck)))
    pool: dict[Exercise, _Candidate] = {}
    for source, exercises in enumerate(islice(filter(None, made), _CARDS_USED)):
        for n, exercise in enumerate(exercises):
            turned = kind in _ONE_A_CARD and n > 0
            pool.setdefault(
                exercise, _Candidate(exercise, source, turned, _misfits(exercise, kind))
            )
    if not pool:
        name = {"image": "level draw", "count": "level count", "best": "level best"}.get(kind)
        raise PaperError(
            f"no card in this deck suits the {name or f'kind {kind}'}, which needs {_NEEDS[kind]}"
            + (", on an upright or level line" if straight else ""),
            cause="no_suitable_card",
        )
    return list(pool.values())


def _on_card(kind: SheetKind, card: Card, straight: bool) -> Iterator[Exercise]:
    if kind == "count":
        figure = figure_of(card.code)
        for seen in scores(card):
            allowed = seen.line in STRAIGHT or not straight
            if allowed and seen.points >= 0 and in_front(figure, (seen.line, seen.facing)):
                yield _to_count(card.code, seen)
        return
    for copy in symmetries(card) if kind in _ONE_A_CARD else [card]:
        for question, key in on_card(kind, copy.code, straight=straight):
            # A key cannot draw two answers on one place.
            if kind != "mend" or len({(ball.x, ball.y) for ball in key.answer}) == len(key.answer):
                yield Exercise(question, key.answer, (*key.lines,) if key.answer else ())


def _to_count(card: str, seen: Score, level: int | None = None) -> Exercise:
    line, facing = seen.line, seen.facing
    question = Question(
        kind="target", level=level, card=card, points=seen.points, line=line, facing=facing
    )
    return Exercise(question, views([(line, facing)]), (line,))


def _misfits(exercise: Exercise, kind: SheetKind) -> tuple[int, ...]:
    """How badly it suits each place on a sheet. The wrong slope, or a tie, weighs most."""

    def gap(balls: int, low: int, high: int) -> int:
        return max(low - balls, balls - high, 0)

    figure = figure_of(exercise.question.card)
    if kind not in ("image", "count"):
        tied = kind != "axes" and len({*exercise.lines}) > 1
        # A picture of one ball and its image is found at a glance.
        bare = kind == "picture" and len(in_front(figure, exercise.view)) < 2
        return tuple(100 * (tied or bare) + gap(len(figure), *span) for span in _ON_CARD)
    reflected = len(in_front(figure, exercise.view))
    shown = _ON_GRID if kind == "image" else _ON_CARD
    # A pupil can get 0 without counting.
    nothing = exercise.question.points == 0
    return tuple(
        1000 * (exercise.lines[0] not in lines)
        + 10 * gap(len(figure), *balls)
        + 2 * gap(reflected, *front)
        + 3 * nothing
        for lines, balls, front in zip(_LINES, shown, _IN_FRONT, strict=True)
    )
