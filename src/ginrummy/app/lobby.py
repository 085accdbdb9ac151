"""Opening tables, finding one's own, and taking a table's deals and record away."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial

from ginrummy.app import events, replies
from ginrummy.app.events import Event, SetDeals, Settings
from ginrummy.app.history import rules_title
from ginrummy.app.host import Host
from ginrummy.app.ladder import opponents
from ginrummy.app.refusals import MOST_OPEN_TABLES, ForbiddenError, NotFoundError
from ginrummy.app.requests import PHRASES, NewTable, Visitor
from ginrummy.app.storage import Entry, Listing
from ginrummy.app.tables import decisions
from ginrummy.app.tables.filing import Filing
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.replay import with_consequences
from ginrummy.app.tables.results import record_text, summary
from ginrummy.app.tables.snapshots import is_revealed, revealed
from ginrummy.app.tables.state import HOST, Seat, Table
from ginrummy.bots.registry import LEVELS
from ginrummy.rules.fair_deal import fingerprint
from ginrummy.rules.formats import FORMATS, rules_for
from ginrummy.rules.formats.partnership import USUAL_TARGETS
from ginrummy.rules.options import PRESETS, Rules


@dataclass(frozen=True)
class Lobby:
    _host: Host
    _hub: Hub
    _filing: Filing

    async def offer(self, visitor: Visitor) -> replies.Offer:
        return {
            "levels": LEVELS,
            "ladder": opponents(),
            "presets": {name: asdict(rules) for name, rules in PRESETS.items()},
            "formats": {name: each.player_counts for name, each in FORMATS.items()},
            "partnershipTargets": USUAL_TARGETS,
            "phrases": PHRASES,
        }

    async def open(self, visitor: Visitor, request: NewTable) -> replies.TableId:
        if self._host.is_players_own and None in request.opponents:
            raise ForbiddenError("Playing with friends needs a server, and this site has none.")
        guest = await self._hub.guest_with_room(visitor)
        players = len(request.opponents) + 1
        rules = asdict(rules_for(request.format, players, request.rules))
        dealer = self._host.chance.first_dealer()
        seatings = [partial(decisions.seat_person, typed_name=request.name, wanted=HOST)] + [
            partial(decisions.seat_bot, seat=seat, bot=bot)
            for seat, bot in enumerate(request.opponents, 1)
            if bot is not None
        ]
        settings = Settings(rules, request.format, players, request.clock, dealer)
        return {"id": await self._store(settings, seatings, {guest: HOST})}

    async def open_set(
        self, visitor: Visitor, deals: SetDeals, rules: Rules, dealer: int, bot: str
    ) -> replies.TableId:
        guest = await self._hub.guest_with_room(visitor)
        seatings = [
            partial(decisions.seat_person, typed_name=NewTable.name, wanted=HOST),
            partial(decisions.seat_bot, seat=1, bot=bot),
        ]
        settings = Settings(asdict(rules), "duel", 2, None, dealer, set_deals=deals)
        return {"id": await self._store(settings, seatings, {guest: HOST})}

    async def rematch(self, visitor: Visitor, code: str) -> replies.TableId:
        """The same people and rules at a new table. Everyone who asks gets the same one."""
        # It changes two tables, so it runs to its end even if the asker gives up.
        return await asyncio.shield(self._rematch(visitor, code))

    async def _rematch(self, visitor: Visitor, code: str) -> replies.TableId:
        old = await self._hub.find(visitor, code)
        guests, table = await self._host.storage.members(old.id), old.state
        if (
            visitor.guest is None
            or visitor.guest not in guests
            or not (table.is_over and table.is_full)
        ):
            raise ForbiddenError("Only the players of a finished game can ask for a rematch.")
        if table.rematch and not await self._has_ended(visitor, table.rematch):
            return {"id": table.rematch}
        asker = guests[await self._hub.guest_with_room(visitor)]
        # Somebody who left a larger game has gone, so their seat is free for another.
        staying = {
            number: seat
            for number, seat in enumerate(table.seats)
            if (seat.bot or number in guests.values())
            and (not seat.resigned or len(table.seats) == 2 or number == asker)
        }
        dealer = self._host.chance.first_dealer()
        new_id = await self._store(
            Settings(
                asdict(table.rules), table.format, len(table.seats), table.clock, dealer, old.id
            ),
            [partial(_seat_again, number, seat) for number, seat in staying.items()],
            {visitor.guest: asker}
            | {g: number for g, number in guests.items() if number in staying},
        )
        is_first = await old.change(
            lambda state, now: (
                [events.RematchChanged(now, new_id)]
                if state.rematch in (table.rematch, None)
                else []
            )
        )
        if not is_first:
            spare = await self._hub.find(visitor, new_id)
            await spare.change(lambda _, now: [events.Closed(now, asker)])
        return {"id": old.state.rematch or new_id}

    async def visit(self, visitor: Visitor, code: str) -> replies.TableId:
        return {"id": (await self._hub.find(visitor, code)).id}

    async def open_tables(self, visitor: Visitor) -> replies.OpenTables:
        await self._filing.catch_up(visitor)
        found = await self._host.storage.open_tables(visitor.guest or "", MOST_OPEN_TABLES)
        parted = await self._filing.parted(visitor, found)
        return {"tables": [_open_table(table, table.id in parted) for table in found]}

    async def deals(self, visitor: Visitor, code: str) -> replies.Deals:
        table = (await self._hub.find(visitor, code)).state

        def listed() -> replies.Deals:
            shuffled = [] if table.set_deals else table.boards
            boards = (board for board in shuffled if is_revealed(table, board))
            return {"deals": [{"number": b.deal.number, "players": b.players} for b in boards]}

        return await self._host.work.run(visitor, listed)

    async def deal(self, visitor: Visitor, code: str, number: int) -> replies.RevealedDeal:
        table = (await self._hub.find(visitor, code)).state
        board = table.board_numbered(number)
        if table.set_deals:
            raise NotFoundError("These cards were set beforehand, so there is no shuffle to check.")
        if board is None or not is_revealed(table, board):
            raise NotFoundError("A deal can be checked only once its round is over.")
        return {
            "number": number,
            "players": board.players,
            "fingerprint": fingerprint(board.deal.server_seed),
            "revealed": revealed(board),
        }

    async def record(self, visitor: Visitor, code: str) -> replies.TextFile:
        table = await self._hub.find(visitor, code)
        text = await self._host.work.finish(visitor, record_text(table.state))
        return {"name": f"ginrummy-{table.id}.txt", "text": text}

    async def _has_ended(self, visitor: Visitor, table_id: str) -> bool:
        try:
            return (await self._hub.find(visitor, table_id)).state.is_over
        except NotFoundError:  # It was pruned.
            return True

    async def _store(
        self,
        settings: Settings,
        seatings: Sequence[Callable[[Table, float], Event]],
        guests: Mapping[str, int],
    ) -> str:
        now, chance = self._host.now(), self._host.chance
        settings = replace(settings, game=chance.game_id())
        table, table_id, log = Table.empty(settings), chance.table_id(), []
        for seating in seatings:
            table, added = with_consequences(table, [seating(table, now)], now, chance)
            log += added
        opening = Entry(table_id, 0, now, log, summary(table), guests, settings=settings)
        await self._host.storage.append(opening)
        return table_id


def _seat_again(number: int, seat: Seat, _: Table, now: float) -> Event:
    kept = events.SeatChanges(name=seat.name, bot=seat.bot, allows_help=seat.allows_help)
    return events.SeatChanged(now, number, kept)


def _open_table(table: Listing, has_other_copy: bool) -> replies.OpenTable:
    others, result = [player for player in table.others if player.name], table.result
    return {
        "id": table.id,
        "others": [player.name for player in others],
        "bots": [player.bot for player in others],
        "rules": rules_title(table.settings),
        "format": table.settings.format,
        "round": _round_in_play(table),
        "scores": (result.score, result.rival_score) if others == table.others else None,
        "updatedAt": table.updated_at,
        "day": table.day,
        "hasOtherCopy": has_other_copy,
    }


def _round_in_play(table: Listing) -> int:
    """As the score sheet counts, whether or not this player is in it."""
    if table.settings.format == "partnership":
        return min(len(each.deals) for each in table.results) + 1
    if table.settings.format == "round_robin":
        return table.result.games_won + table.result.games_lost + 1
    return len({deal for each in table.results for deal in each.deals}) + 1
