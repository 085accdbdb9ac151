"""How a pad stands, which is always the result of replaying its log."""

from dataclasses import dataclass, field, replace
from typing import Any

from ginrummy.app.refusals import RefusalError, TooLargeError
from ginrummy.app.score_pad import entries
from ginrummy.app.score_pad.entries import Log, PadClubGame, PadEntry, PadRound, PadSetting
from ginrummy.names import clean_name
from ginrummy.words import say

MOST_ROUNDS = 1000


@dataclass(frozen=True)
class PadPlace:
    """Where a round stands on the pad."""

    id: str
    round: PadRound
    is_gap: bool = False
    """Partners' rounds are netted deal by deal, so one that is removed keeps its place open."""


@dataclass
class Pad:
    started_at: float
    setting: PadSetting
    dealer: int
    places: list[PadPlace] = field(default_factory=list)
    club: PadClubGame | None = None
    is_time_called: bool = False

    @property
    def names(self) -> list[str]:
        return given_names(self.setting.names)

    @property
    def rules(self) -> dict[str, Any]:
        return {"preset": self.setting.preset, **self.setting.changes}

    @property
    def is_netted(self) -> bool:
        return self.setting.format == "partnership"


def given_names(names: list[str]) -> list[str]:
    """Blank where none was given, for a page to fill. Earlier versions stored their own filling."""
    cleaned = enumerate(map(clean_name, names), 1)
    return ["" if name == f"Player {number}" else name for number, name in cleaned]


def replayed(log: Log) -> Pad:
    start, *rest = log
    if not isinstance(start, entries.PadStarted):
        raise RefusalError(say("pad-no-start"))
    pad = Pad(start.at, start.setting, start.dealer, club=start.club)
    for entry in rest:
        _apply(pad, entry)
    if pad.club and pad.setting.format != "duel":
        raise RefusalError(say("pad-club-is-for-two"))
    return pad


def _apply(pad: Pad, entry: PadEntry) -> None:
    match entry:
        case entries.SettingChanged(setting=new):
            old = pad.setting
            if pad.places and (new.format, len(new.names)) != (old.format, len(old.names)):
                raise RefusalError(say("pad-players-stay"))
            if pad.club and _fixed_part(new) != _fixed_part(old):
                raise RefusalError(say("pad-club-setting-stays"))
            pad.setting = new
        case entries.PadClubChosen():
            if pad.club not in (None, entry.club):
                raise RefusalError(say("pad-club-has-one"))
            pad.club = entry.club
        case entries.PadTimeCalled():
            pad.is_time_called = True
        case entries.DealerChanged():
            pad.dealer = entry.dealer
        case entries.RoundWritten():
            _write(pad, entry)
        case entries.RoundCorrected():
            pad.places[_index(pad, entry.of)] = PadPlace(entry.of, entry.round)
        case entries.RoundRemoved():
            _remove(pad, _index(pad, entry.of))
        case _:
            raise RefusalError(say("pad-started"))


def _fixed_part(setting: PadSetting) -> PadSetting:
    """Other names or rules would change what a club's result means."""
    return replace(setting, names=given_names(setting.names), stakes=None)


def _write(pad: Pad, entry: entries.RoundWritten) -> None:
    new = PadPlace(entry.id, entry.round)
    gaps = [n for n, p in enumerate(pad.places) if p.is_gap and _table(p) == _table(new)]
    if entry.before is not None:
        pad.places.insert(_index(pad, entry.before), new)
        _turn_opponents(pad, _table(new))
    elif gaps and pad.places[gaps[0]].round.players == new.round.players:
        pad.places[gaps[0]] = new
    else:
        pad.places.append(new)
    if len(pad.places) > MOST_ROUNDS:
        raise TooLargeError(say("pad-most-rounds", most=MOST_ROUNDS))


def _remove(pad: Pad, index: int) -> None:
    place = pad.places[index]
    if pad.is_netted and not place.is_gap:
        pad.places[index] = replace(place, is_gap=True)
    else:
        del pad.places[index]
        _turn_opponents(pad, _table(place))
    # With no later round at its table, a gap holds nothing in place.
    for n in reversed(_at_table(pad, _table(place))):
        if not pad.places[n].is_gap:
            break
        del pad.places[n]


def _turn_opponents(pad: Pad, table: int) -> None:
    """Partners change opponents at each deal, so a round that moves to another changes them too."""
    for deal, n in enumerate(_at_table(pad, table) if pad.is_netted else ()):
        place, opponent = pad.places[n], (table + 1 + 2 * deal) % len(pad.setting.names)
        pad.places[n] = replace(place, round=replace(place.round, players=(table, opponent)))


def _table(place: PadPlace) -> int:
    """In a partnership, the first team's players stay where they are."""
    return place.round.players[0]


def _at_table(pad: Pad, table: int) -> list[int]:
    return [n for n, place in enumerate(pad.places) if _table(place) == table]


def _index(pad: Pad, round_id: str) -> int:
    for n, place in enumerate(pad.places):
        if place.id == round_id:
            return n
    raise RefusalError(say("pad-round-gone"))
