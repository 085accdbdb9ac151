"""The engine protocol's messages, both ways. `docs/protocol.md` describes them."""

import json
from dataclasses import asdict, replace
from typing import Any

from ginrummy.cards import Card, Hand, quote
from ginrummy.errors import GinRummyError, PositionError
from ginrummy.rules.actions import Action, Verb, parse_move
from ginrummy.rules.deals import check_seat, checked_scores, dealt_places
from ginrummy.rules.fitting_deck import fitting_deck
from ginrummy.rules.options import PRESETS, Rules
from ginrummy.rules.round import Round, View
from ginrummy.rules.view import Phase
from ginrummy.validation import read_as

Message = dict[str, Any]

LONGEST_MESSAGE = 65_536
"""In bytes. The longest round that the rules allow makes a request of about a quarter of this."""

_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}


class ProtocolError(GinRummyError):
    """A request or a reply does not follow the protocol."""


def encode(message: Message) -> bytes:
    return json.dumps(message).encode() + b"\n"


def decode(line: bytes) -> Message:
    if len(line) > LONGEST_MESSAGE:
        raise ProtocolError(f"A message has at most {LONGEST_MESSAGE:,} bytes.")
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise ProtocolError(f"{quote(line.decode(errors='replace').strip())} is not a JSON object.")
    return message


def write_request(view: View) -> Message:
    return {
        "rules": _PRESET_NAMES.get(view.rules) or asdict(view.rules),
        "seat": view.seat,
        "dealer": view.dealer,
        "scores": list(view.scores),
        "hand": str(view.hand),
        "upcard": str(view.upcard) if view.upcard else None,
        "moves": [str(move) for move in view.moves],
        "legal": [str(action) for action in view.legal_actions],
    }


def read_request(request: Message) -> tuple[View, dict[Action, str]]:
    """The view that the host gives, and each legal action as the host spells it."""
    view = _rebuilt_view(request)
    # Another host may allow more or less than ours. A move must satisfy both.
    spellings = {Action.parse(text): text for text in _list(request, "legal", str)}
    legal = tuple(action for action in view.legal_actions if action in spellings)
    if not legal:
        raise ProtocolError("No move in 'legal' can be played after those in 'moves'.")
    return replace(view, legal_actions=legal), {action: spellings[action] for action in legal}


def write_reply(action: Action, spellings: dict[Action, str]) -> Message:
    reply: Message = {"move": spellings[replace(action, melds=None)]}
    if action.melds is not None:
        reply["melds"] = [str(meld) for meld in action.melds]
    return reply


def read_reply(reply: Message, view: View) -> Action:
    """The action that a reply names. The rules check its melds when it is played."""
    if "move" not in reply and "error" in reply:
        raise ProtocolError(f"It refused the request: {str(reply['error'])[:200]!r}")
    move = _value(reply, "move", str)
    action = next((action for action in view.legal_actions if str(action) == move), None)
    if action is None:
        raise ProtocolError(f"{quote(move)} is not one of the legal moves.")
    if action.verb is not Verb.KNOCK or reply.get("melds") is None:
        return action
    return replace(action, melds=tuple(map(Hand.parse, _list(reply, "melds", str))))


def _value(message: Message, key: str, kind: Any) -> Any:
    if key not in message:
        raise ProtocolError(f"'{key}' is missing.")
    return read_as(kind, message[key], f"'{key}'")


def _list(message: Message, key: str, kind: type) -> list[Any]:
    items = _value(message, key, list[Any])
    return [read_as(kind, item, f"Each item of '{key}'") for item in items]


def _rebuilt_view(request: Message) -> View:
    """Invent a deck that fits the request, and replay the moves through the rules.

    A view holds no hidden card, so the invented ones cannot matter. A request that no round fits
    is refused.
    """
    rules = Rules.of(request.get("rules", []))
    has_upcard = dealt_places(rules).upcard is not None
    seat, dealer = _value(request, "seat", int), _value(request, "dealer", int)
    scores = checked_scores(_list(request, "scores", int))
    hand = Hand.parse(_value(request, "hand", str))
    upcard = Card.parse(_value(request, "upcard", str)) if has_upcard else None
    moves = _list(request, "moves", str)
    check_seat(seat)
    history = [parse_move(text) for text in moves]
    deck = fitting_deck(rules, upcard, history, deals=seat == dealer, held=hand)
    played = Round.deal(deck, rules=rules, dealer=dealer, scores=scores)
    for index, (action, picked_up) in enumerate(history):
        try:
            played = played.apply(action)
            if picked_up and picked_up != played.moves[-1].card:
                raise PositionError(f"That card is the {played.moves[-1].card}.")
        except GinRummyError as error:
            raise PositionError(f"Move {index + 1}, {quote(moves[index])}: {error}") from None
    if played.turn != seat or played.phase in (Phase.LAY_OFF, Phase.OVER):
        raise PositionError(f"After those moves it is not seat {seat}'s turn.")
    if played.hands[seat] != hand:
        raise PositionError(f"Those moves leave the hand {played.hands[seat]}, not {hand}.")
    return played.view(seat)
