"""The one place that decides what players may see."""

from collections.abc import Collection, Iterable

from miroir.protocol.errors import Code
from miroir.protocol.link import Link
from miroir.rules.offer import offer
from miroir.rules.refusal import Refusal
from miroir.table.history import History
from miroir.table.ledger import Ledger
from miroir.table.messages import Offer, Placed, Player, Record, State, YourSeat
from miroir.table.rounds import Rounds


def state(ledger: Ledger, rounds: Rounds, now: float) -> State:
    history = ledger.history
    game, settings, phase = history.started, history.opened.settings, history.phase
    pawns = game.pawns if game else ()
    return State(
        seq=history.seq,
        settings=settings,
        phase=phase,
        round=game.round if game else 1,
        rounds=settings.rounds,
        host=history.host,
        flipper=game.flipper if game and not game.over else None,
        may_flip=rounds.may_flip() if phase == "waiting" else [],
        deadline_in_ms=None if rounds.deadline is None else max(round(rounds.deadline - now), 0),
        card=game.card.code if game and history.shown and not history.paused else None,
        claims=[Placed(pawn.seat, pawn.line) for pawn in pawns],
        claims_closed=bool(rounds.race and rounds.race.closed),
        passed=list(history.passed),
        faced=[pawn.seat for pawn in pawns if pawn.facing],
        players=_players(history, ledger.here, ledger.sharing),
        watchers=ledger.watchers,
        displays=ledger.displays,
        last=game.scored[-1] if game and game.scored else None,
        winners=list(history.game.winners) if phase == "over" else [],
        offered_points=_offers(history) if phase == "over" else [],
        next=history.next,
        opener=history.opener,
        awaited=sorted(rounds.yet_to_come | rounds.not_ready),
        scored_ms_ago=None if rounds.scored_at is None else round(now - rounds.scored_at),
        watching_ms=rounds.watching_ms(now),
        paused=history.paused is not None,
    )


def your_seat(history: History, token_hash: str) -> YourSeat:
    seat, game = history.seat_of(token_hash), history.started
    if seat is None:
        raise Refusal(Code.BAD_TOKEN)
    opener = seat.number == history.opener
    return YourSeat(seat.number, opener, history.phase, game.round if game else 1)


def record(history: History, links: Iterable[Link] = ()) -> Record:
    held = {token_hash for link in links for token_hash in link.token_hashes}
    here = [seat.number for seat in history.seats if seat.token_hash in held]
    game = history.started
    return Record(
        version=1,
        settings=history.opened.settings,
        players=_players(history, here),
        rounds=list(game.scored) if game else [],
        winners=list(game.winners) if game else [],
        phase=history.phase,
    )


def _offers(history: History) -> list[Offer]:
    bots = [seat.number for seat in history.seats if seat.bot]
    missed = [seat.number for seat in history.seats if history.missed(seat)]
    return [Offer(seat, points) for seat, points in offer(history.game, bots, missed).items()]


def _players(
    history: History, here: Collection[int], sharing: Collection[int] = ()
) -> list[Player]:
    earned = history.started.earned if history.started else {}
    return [
        Player(
            s.number,
            s.name,
            s.bot,
            bool(s.bot) or s.number in here,
            s.starting_points + earned.get(s.number, 0),
            s.starting_points,
            rival=s.rival,
            pawn=s.pawn,
            missed=history.missed(s),
            mirror=s.mirror,
            wins=history.wins(s),
            bot_rounds=history.bot_rounds(s) if history.minded else (),
            shares_screen=s.number in sharing,
        )
        for s in history.seats
    ]
