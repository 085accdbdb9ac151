"""Writing a record."""

from collections.abc import Iterable, Iterator

from ginrummy.cards import Card, quote
from ginrummy.errors import RecordError
from ginrummy.rules.actions import Verb
from ginrummy.rules.formats.match import Match
from ginrummy.rules.formats.schedule import Players
from ginrummy.rules.game import Game
from ginrummy.rules.records.record import MOST_ROUNDS, MOST_TAGS, VERSION, Record
from ginrummy.rules.records.syntax import START, UNFINISHED, parse_entry, quoted
from ginrummy.rules.round import Round
from ginrummy.rules.view import Result


def format_record(record: Record) -> str:
    """The record as text. Records joined end to end make a file of games.

    It shows every card of every round, so keep a round that is still in play from its players.
    """
    rounds = record.rounds
    if not 0 < len(rounds) <= MOST_ROUNDS or len(record.tags) > MOST_TAGS:
        raise RecordError(
            f"A record has from 1 to {MOST_ROUNDS:,} rounds, and at most {MOST_TAGS} tags."
        )
    lines = list(_heading(record))
    for index, (players, played) in enumerate(rounds):
        first, second = numbers = players[0] + 1, players[1] + 1
        title = f"round {index + 1}: players {first} {second}, dealer {numbers[played.dealer]}"
        lines += ["", title]
        if index in record.seeds:
            lines.append(f"seed: {quoted(record.seeds[index])}")
        lines += [*_deal(played, numbers), *_turns(played, numbers)]
        lines.append(f"result: {result_text(played.result, players)}")
    return "\n".join([*lines, "", f"end: {end_text(record.game)}", "", ""])


def result_text(result: Result | None, players: Players) -> str:
    if result is None:
        return UNFINISHED
    if result.winner is None:
        return "draw"
    return f"{result.kind.replace('_', ' ')}, {players[result.winner] + 1} scores {result.points}"


def end_text(game: Game | Match) -> str:
    winners = game.winners if isinstance(game, Match) else (game.winner,)
    numbers = [str(winner + 1) for winner in sorted(each for each in winners if each is not None)]
    outcome = f"{' '.join(numbers)} {'win' if numbers[1:] else 'wins'}" if numbers else UNFINISHED
    return f"{outcome}, {' to '.join(map(str, game.scores))}"


def _heading(record: Record) -> Iterator[str]:
    count = record.game.player_count if isinstance(record.game, Match) else 2
    if len(record.names) != count:
        raise RecordError(f"This game needs {count} names, not {len(record.names)}.")
    yield f"{START} {VERSION}"
    yield f"rules: {record.game.rules}"
    if record.format != "duel":
        yield f"format: {record.format}"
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


def _deal(played: Round, numbers: tuple[int, int]) -> Iterator[str]:
    deck = played.deck
    if deck is None:
        raise RecordError("A round that began from a position has no deal to record.")
    for seat, number in enumerate(numbers):
        yield f"hand {number}: {_written(deck[10:20] if seat == played.dealer else deck[:10])}"
    yield f"upcard: {deck[20]}"
    yield f"stock: {_written(deck[21:])}"


def _turns(played: Round, numbers: tuple[int, int]) -> Iterator[str]:
    turn: list[str] = []
    seat = 1 - played.dealer
    for index, action in enumerate(played.actions):
        picks_up = action.verb in (Verb.TAKE, Verb.DRAW)
        turn.append(str(played.moves[index] if picks_up else action))
        if not picks_up and action.verb is not Verb.LAY_OFF:
            yield f"{numbers[seat]}: {', '.join(turn)}"
            turn, seat = [], 1 - seat
    if turn:
        yield f"{numbers[seat]}: {', '.join(turn)}"


def _written(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
