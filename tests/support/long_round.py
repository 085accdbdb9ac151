"""A legal round that is about as long as one can be."""

import base64
from dataclasses import asdict

from ginrummy import Game, Record, format_record


def longest_round():
    """A finished game in which both players take from the pile as often as they may."""
    game, takes = Game.start("straight", seed=1, dealer=1), 0
    while not game.round.is_over:
        legal = game.round.legal_actions
        if game.round.phase == "discard":
            game = game.apply(legal[len(game.round.moves) % 7])
        else:
            takes = (takes + 1) % 20
            game = game.apply("take" if takes else "draw")
    return game


def upload_of(game):
    """The body of a request to review its first round."""
    file = base64.b64encode(format_record(Record(game)).encode()).decode()
    return {"file": file, "game": 0, "round": 0, "player": 0}


def backup_of(game):
    """Its first round, between a person and a bot, as a backup of version 1 holds a game."""
    played = game.round
    log = [
        {"kind": "seat", "seat": 0, "now": {"name": "Ann"}},
        {"kind": "seat", "seat": 1, "now": {"name": "Bo", "bot": "simple"}},
        {"kind": "seal", "players": [0, 1], "seed": "ab" * 32},
        {"kind": "ready", "seat": 0, "seed": "cd" * 16},
        {"kind": "deal", "number": 0, "deck": " ".join(map(str, played.deck))},
    ]
    log += [
        {"kind": "move", "seat": move.seat, "actions": [str(action)]}
        for move, action in zip(played.moves, played.actions, strict=True)
    ]
    settings = {"format": "duel", "players": 2, "clock": None, "dealer": played.dealer}
    settings |= {"rules": asdict(played.rules), "version": 1}
    log = [event | {"at": 1} for event in log]
    return {"id": "ABCD2345", "seat": 0, "updatedAt": 1, "settings": settings, "log": log}
