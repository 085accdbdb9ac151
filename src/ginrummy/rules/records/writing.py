"""Writing a record."""

from collections.abc import Iterable, Iterator

from ginrummy.cards import Card, quote
from ginrummy.errors import RecordError
from ginrummy.rules.actions import Verb
from ginrummy.rules.game import Game
from ginrummy.rules.records.record import MOST_ROUNDS, MOST_TAGS, VERSION, Record
from ginrummy.rules.records.syntax import START, parse_entry, quoted
from ginrummy.rules.round import Round
from ginrummy.rules.view import Result


def format_record(record: Record) -> str:
    """The record as text. Records joined end to end make a file of games.

    It shows every card of every round, so keep a round that is still in play from its players.
    """
    game = record.game
    if len(game.rounds) > MOST_ROUNDS or len(record.tags) > MOST_TAGS:
        raise RecordError(f"A record has at most {MOST_ROUNDS:,} rounds and {MOST_TAGS} tags.")
    lines = list(_heading(record))
    for index, played in enumerate(game.rounds):
        lines += ["", f"round {index + 1}: players 1 2, dealer {played.dealer + 1}"]
        if index in record.seeds:
            lines.append(f"seed: {quoted(record.seeds[index])}")
        lines += [*_deal(played), *_turns(played)]
        if played.result:
            lines.append(f"result: {result_text(played.result)}")
    return "\n".join([*lines, "", f"end: {end_text(game)}", "", ""])


def result_text(result: Result) -> str:
    if result.winner is None:
        return "draw"
    return f"{result.kind.replace('_', ' ')}, {result.winner + 1} scores {result.points}"


def end_text(game: Game) -> str:
    outcome = "unfinished" if game.winner is None else f"{game.winner + 1} wins"
    return f"{outcome}, {game.scores[0]} to {game.scores[1]}"


def _heading(record: Record) -> Iterator[str]:
    if len(record.names) != 2:
        raise RecordError(f"A game needs two names, not {len(record.names)}.")
    yield f"{START} {VERSION}"
    yield f"rules: {record.game.rules}"
    for number, name in enumerate(record.names, 1):
        yield f"player {number}: {quoted(name)}"
    if any(start := record.game.rounds[0].scores):
        yield f"start: {start[0]} to {start[1]}"
    for name, value in record.tags.items():
        line = f"{name}: {quoted(value)}"
        entry = parse_entry(0, line)
        if not name or entry.key != name or entry.is_keyword:
            raise RecordError(f"{quote(name)} can't name a tag. Use a lower-case word.")
        yield line


def _deal(played: Round) -> Iterator[str]:
    deck = played.deck
    if deck is None:
        raise RecordError("A round that began from a position has no deal to record.")
    for seat in (0, 1):
        yield f"hand {seat + 1}: {_written(deck[10:20] if seat == played.dealer else deck[:10])}"
    yield f"upcard: {deck[20]}"
    yield f"stock: {_written(deck[21:])}"


def _turns(played: Round) -> Iterator[str]:
    turn: list[str] = []
    seat = 1 - played.dealer
    for index, action in enumerate(played.actions):
        picks_up = action.verb in (Verb.TAKE, Verb.DRAW)
        turn.append(str(played.moves[index] if picks_up else action))
        if not picks_up and action.verb is not Verb.LAY_OFF:
            yield f"{seat + 1}: {', '.join(turn)}"
            turn, seat = [], 1 - seat
    if turn:
        yield f"{seat + 1}: {', '.join(turn)}"


def _written(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
