"""A server's game, made into a table that can be kept in a browser. Only its record is needed."""

import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from miroir.decks.deal import deal
from miroir.protocol.link import hash_token
from miroir.rules.card import Card
from miroir.table import events as ev
from miroir.table.messages import Record


def events_from(record: Record, tokens: list[str], own_deck: Sequence[str] = ()) -> list[ev.Event]:
    """The game as it stood after its last scored round, with each person in turn given a token.

    A record keeps the cards to come secret, so new ones are dealt: from `own_deck` if the game
    had a home-made one, or failing that, classic cards. With no round scored, the table is in its
    lobby.
    """
    settings, seed = record.settings, secrets.randbits(128)
    played = tuple(Card(scored.card) for scored in record.rounds)
    deck = "classic" if settings.deck == "custom" and not own_deck else settings.deck
    if deck == "custom":
        shuffled = [Card(code) for code in secrets.SystemRandom().sample(own_deck, len(own_deck))]
        to_come = sorted(shuffled, key=lambda card: card in played)
    else:
        to_come = list(deal(deck, settings.rounds, seed, avoid=played))
    cards = (*played, *to_come)[: settings.rounds]
    events: list[ev.Event] = [
        ev.Opened(replace(settings, deck=deck), seed, tuple(card.code for card in cards))
    ]
    people = [player.seat for player in record.players if not player.bot]
    hashes = dict(zip(people, map(hash_token, tokens), strict=True))
    # A person whose game a bot ended must stay a person, or the bot's win would become theirs.
    gone = [player for player in record.players if player.bot and player.missed]
    hashes |= {player.seat: hash_token(secrets.token_urlsafe()) for player in gone}
    # The table belongs to whoever joins first.
    for player in sorted(record.players, key=lambda player: player in gone):
        token_hash = hashes.get(player.seat)
        # Playing the rounds back counts this game's win again.
        has_won = player.seat in record.winners and not player.missed
        earlier_wins = max(player.wins - has_won, 0)
        events.append(
            ev.Joined(
                player.seat,
                player.name,
                token_hash,
                None if token_hash else player.bot,
                rival=player.rival,
                pawn=player.pawn,
                mirror=player.mirror,
                wins=earlier_wins,
            )
        )
        events.append(ev.Granted(player.seat, player.starting_points))
    if record.rounds:
        events.append(ev.Started(record.players[0].seat))
    for scored in record.rounds:
        away = [p.seat for p in record.players if p.seat in hashes and scored.round in p.bot_rounds]
        events += [ev.HandedOver(seat, "medium") for seat in away]
        events += [ev.Flipped(), ev.Shown(), ev.Scored(scored.results)]
        events += [ev.HandedOver(seat, None) for seat in away]
    return events + [ev.HandedOver(player.seat, player.bot) for player in gone]
