"""Writing a record."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from ginrummy.cards import Card, quote
from ginrummy.errors import RecordError
from ginrummy.rules.actions import Verb
from ginrummy.rules.deals import dealt_hand, dealt_places
from ginrummy.rules.formats.match import Match
from ginrummy.rules.formats.schedule import Players
from ginrummy.rules.game import Game
from ginrummy.rules.records.record import MOST_ROUNDS, MOST_TAGS, VERSION, Record, SeatedRound
from ginrummy.rules.records.syntax import START, UNFINISHED, parse_entry, quoted
from ginrummy.rules.round import Round
from ginrummy.rules.view import Result, StatedResult
from ginrummy.words import say


def format_record(record: Record) -> str:
    """The record as text. Records joined end to end make a file of games.

    It shows every card of every round, so keep a round that is still in play from its players.
    """
    return "".join(record_lines(record))


def record_lines(record: Record) -> Iterator[str]:
    """The text a line at a time, each with its newline. A faulty heading is refused at once."""
    rounds = record.rounds
    if not 0 < len(rounds) <= MOST_ROUNDS or len(record.tags) > MOST_TAGS:
        raise RecordError(say("record-size", rounds=MOST_ROUNDS, tags=MOST_TAGS))
    heading, end = list(_heading(record)), ["", f"end: {end_text(record.game)}", ""]
    return (f"{line}\n" for line in chain(heading, _rounds(rounds, record.seeds), end))


# Not for players: this is a game file's own wording.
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
        # Not for players: only a program can ask for this.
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
            # Not for players: only a program can ask for this.
            raise RecordError(f"{quote(name)} can't name a tag. Use a lower-case word.")
        yield line


def _rounds(rounds: Iterable[SeatedRound], seeds: Mapping[int, str]) -> Iterator[str]:
    for index, (players, played) in enumerate(rounds):
        first, second = numbers = players[0] + 1, players[1] + 1
        yield ""
        yield f"round {index + 1}: players {first} {second}, dealer {numbers[played.dealer]}"
        if index in seeds:
            yield f"seed: {quoted(seeds[index])}"
        yield from _deal(played, numbers)
        yield from _turns(played, numbers)
        yield from _shown(played, numbers)
        yield f"result: {result_text(played.result, players)}"


def _deal(played: Round, numbers: tuple[int, int]) -> Iterator[str]:
    deck = played.deck
    if deck is None:
        # Not for players: only a program can ask for this.
        raise RecordError("A round that began from a position has no deal to record.")
    for seat, number in enumerate(numbers):
        hand = dealt_hand(deck, played.rules, seat == played.dealer)
        yield f"hand {number}: {'unknown' if seat == played.unknown_seat else _written(hand)}"
    if played.upcard:
        yield f"upcard: {played.upcard}"
    if played.unknown_seat is None:
        yield f"stock: {_written(deck[dealt_places(played.rules).stock :])}"


def _turns(played: Round, numbers: tuple[int, int]) -> Iterator[str]:
    turn: list[str] = []
    seat = 1 - played.dealer
    for index, action in enumerate(played.actions):
        picks_up = action.verb in (Verb.TAKE, Verb.DRAW)
        text = str(played.moves[index] if picks_up else action)
        if seat == played.unknown_seat and action.verb in (Verb.DRAW, Verb.KNOCK):
            text = " ".join([action.verb, *(f"[{meld}]" for meld in action.melds or ())])
        turn.append(text)
        if not picks_up and action.verb is not Verb.LAY_OFF:
            yield f"{numbers[seat]}: {', '.join(turn)}"
            turn, seat = [], 1 - seat
    if isinstance(played.result, StatedResult):  # The referee never saw an unknown hand's knock.
        turn += map(str, played.moves[len(played.actions) :])
    if turn:
        yield f"{numbers[seat]}: {', '.join(turn)}"


def _shown(played: Round, numbers: tuple[int, int]) -> Iterator[str]:
    seat = played.unknown_seat
    if seat is not None and played.shown and not isinstance(played.result, StatedResult):
        laid = [] if seat != played.turn else [card for card, _ in played.lay_offs]
        yield f"shown {numbers[seat]}: {_written([*played.hands[seat], *laid])}"


def _written(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
