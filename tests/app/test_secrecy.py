"""Every message that each seat and a watcher receive in whole games, checked against the log."""

import re

import pytest

from app.world import Person, World, on_a_loop, play
from ginrummy import Hand
from ginrummy.app.tables.replay import replayed
from ginrummy.app.tables.state import Table
from ginrummy.rules.actions import Verb

CARD = re.compile(r"\b[A2-9TJQK][CDHS]\b")


def history(settings, log):
    """Each round as it stood at each ply, and each deal's server seed."""

    table, rounds, seeds = Table.empty(settings), {}, {}
    for event in log:
        table = replayed(table, [event])
        rounds |= {board.ply: board for board in table.current}
        seeds |= {deal.number: deal.server_seed for deal in table.sealed}
    return rounds, seeds


def hidden_from(seat, board):
    now = board.round
    face_up = [move.card for move in now.moves if move.verb in (Verb.TAKE, Verb.DISCARD)]
    seen = Hand({now.upcard, *face_up})
    for meld in now.shown.melds if now.shown else ():
        seen |= meld
    if seat in board.players:
        place = board.players.index(seat)
        own = now.deck[10:20] if place == now.dealer else now.deck[:10]
        seen |= Hand({*own, *(move.card for move in now.moves if move.seat == place and move.card)})
    return set() if now.is_over else {str(card) for card in Hand(now.deck) - seen}


@pytest.mark.parametrize(
    ("format_name", "players", "rules"),
    [
        ("duel", 2, "oklahoma,target=60"),
        ("cutthroat", 3, "target=30"),
        ("chouette", 3, "target=30"),
        ("partnership", 4, "target=20"),
        ("round_robin", 3, "single_round=true"),
    ],
)
@on_a_loop
async def test_no_hidden_card_or_unrevealed_seed_is_ever_sent(format_name, players, rules):
    world = World()
    guests = await world.gather(*"ABCD"[:players], format=format_name, rules=rules)
    watcher = Person(world.app, "Watcher")
    await watcher.join(guests[0].table)
    await play(guests)
    rounds, seeds = history(await world.storage.settings(watcher.table), await world.log(watcher))
    ends = {board.deal.number: ply for ply, board in rounds.items() if board.round.is_over}
    for guest in (*guests, watcher):
        checked = 0
        for text, snapshot in guest.heard:
            board = rounds[snapshot["board"]["ply"]] if snapshot["board"] else None
            named = set(CARD.findall(text))
            assert not (named & hidden_from(snapshot["you"], board) if board else named), text
            for number in (number for number, seed in seeds.items() if seed in text):
                assert (board.deal.number, board.ply) == (number, ends[number])
            checked += bool(named)
        assert checked > 3
    assert all(snapshot["you"] is None for _, snapshot in watcher.heard)
