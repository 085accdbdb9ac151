"""A pad is a log: tabs append to it, and backups and older browsers' copies merge with it."""

import asyncio
import json
from itertools import count, permutations

import pytest

from app.world import Person, World
from ginrummy import GinRummyError

IDS = map(str, count())


class Tab:
    def __init__(self, ann=None):
        self.ann, self.shown = ann or Person(World().app, "Ann"), None

    def call(self, name, **request):
        return asyncio.run(self.ann.call(f"score_pad.{name}", **request))

    def start(self, players=2, format="duel", **changes):
        names = list("ABCDEF"[:players])
        setting = {"names": names, "format": format, "preset": "standard", "changes": changes}
        return self.send(kind="start", at=1, setting=setting, dealer=0)

    def send(self, **entry):
        change = {"entry": {"id": next(IDS), **entry}, "after": self.shown and self.shown["last"]}
        self.shown = self.call("write", id="a", **change)
        return self

    def write(self, *margins, **entry):
        """Each for whoever is due. A margin below zero is the second player's."""
        for margin in margins:
            players = entry.pop("players", None) or self.scores["due"][0]["players"]
            self.send(kind="write", round=knock(margin, players), **entry)
        return self

    def reload(self):
        self.shown = self.call("show", id="a")
        return self

    def id_of(self, number):
        return self.shown["places"][number - 1]["id"]

    @property
    def scores(self):
        return self.shown["scores"]

    def points(self):
        return sorted(pad["points"] for pad in self.call("list")["pads"])

    def save(self):
        [pad] = self.call("save")["pads"]
        return pad

    def restore(self, pad):
        return self.call("restore", pad=pad)


def knock(margin, players=(0, 1)):
    return {"players": list(players), "knocker": int(margin < 0), "counts": [1, 1 + abs(margin)]}


def test_an_old_tab_adds_its_round_and_cannot_delete_what_it_has_not_seen():
    first = Tab().start()
    second, third = Tab(first.ann).reload(), Tab(first.ann).reload()
    first.write(1, 2, 4)
    assert second.write(-8).scores["points"] == [7, 8]
    with pytest.raises(GinRummyError, match="has just changed"):
        third.send(kind="delete")
    second.send(kind="remove", of=first.id_of(1))
    with pytest.raises(GinRummyError, match="has been removed"):
        first.send(kind="correct", of=first.id_of(1), round=knock(9))


def test_an_entry_that_is_sent_again_is_written_once():
    tab = Tab().start().write(5, id="x").write(5, id="x")
    with pytest.raises(GinRummyError, match="saved after all"):
        tab.write(6, id="x")
    assert tab.points() == [[5, 0]]


def test_backups_merge_alike_in_any_order_and_a_deletion_lasts():
    phone = Tab().start().write(1, 2)
    early, laptop = phone.save(), Tab()
    assert laptop.restore(early) == "added"
    files = [early, phone.write(4, 8).save(), laptop.reload().write(-16).save()]
    assert [phone.restore(each) for each in files] == ["known", "known", "parted"]
    assert phone.points() == [[3, 16], [15, 0]] and phone.write(1).shown["hasOtherCopy"]
    files.append(phone.send(kind="delete").save())
    assert json.dumps(files[-1]).count("names") == 1
    for order in permutations(files):
        tab = Tab()
        for file in order * 2:
            tab.restore(file)
        assert tab.points() == [[3, 16]]
    gone = laptop.send(kind="delete").save()
    assert [phone.restore(gone), phone.restore(early), phone.points()] == ["deleted"] * 2 + [[]]


def test_a_browsers_older_copy_does_not_cut_a_pad_short():
    tab = Tab()
    copies = [{"id": "a", "names": ["A", "B"], "rounds": [knock(2)] * n} for n in (6, 2, 7)]
    assert [tab.restore(each) for each in copies] == ["added", "known", "continued"]
    assert tab.points() == [[14, 0]]


@pytest.mark.parametrize("removed", range(1, 7))
def test_a_partnership_round_that_is_written_again_goes_back_to_its_deal(removed):
    margins = [50, -40, -30, 30, -60, 70]
    tab = Tab().start(4, "partnership").write(*margins)
    before = tab.scores
    assert before["points"] == [20, 0, 20, 0]
    tab.send(kind="remove", of=tab.id_of(removed)).write(margins[removed - 1])
    assert tab.scores["sheets"][0]["totals"] == [20, 0]
    assert [line["points"] for line in tab.scores["sheets"][0]["lines"]] == [10, 0, 10]


def test_a_partnership_round_that_breaks_the_rules_holds_up_the_later_deals():
    tab = Tab().start(4, "partnership").write(50, -40, -30, 30, -60, 70)
    tab.send(kind="correct", of=tab.id_of(1), round=knock(50) | {"counts": [11, 61]})
    assert (tab.scores["points"], tab.scores["due"]) == ([0, 0, 0, 0], [])


@pytest.mark.parametrize(
    ("players", "format", "changes", "forgotten"),
    [(2, "duel", {"hollywood": True}, 1), (4, "partnership", {}, 2)],
)
def test_a_forgotten_deal_is_inserted_and_can_be_taken_out_again(
    players, format, changes, forgotten
):
    margins = [30, -10, -20, 5, 7, 9]
    whole = Tab().start(players, format, **changes).write(*margins)
    tab = Tab().start(players, format, **changes).write(*margins[forgotten:])
    without, later = tab.scores, [tab.id_of(n + 1) for n in range(forgotten)]
    for n, before in enumerate(later):
        tab.write(margins[n], before=before, players=without["dueBefore"][n], id=f"new {n}")
    assert tab.scores["sheets"][0]["columns"] == whole.scores["sheets"][0]["columns"]
    assert tab.scores["due"] == whole.scores["due"]
    for n in [*range(forgotten)] * forgotten:
        tab.send(kind="remove", of=f"new {n}")
    assert tab.scores == without


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 3}, "A newer ginrummy"),
        ({"id": "../x"}, "not a score pad"),
        ({"logs": [[]]}, "length of 1 or more"),
        ({"logs": [[{"kind": "remove", "id": "1", "of": "0"}]]}, "must begin"),
        ({"logs": [[{"kind": "write", "id": "1", "round": knock(999)}]]}, "98 or less"),
    ],
)
def test_a_damaged_pad_is_refused_with_its_cause(change, words):
    tab = Tab()
    with pytest.raises(GinRummyError, match=words):
        tab.restore(Tab().start().save() | change)
    assert tab.points() == []


def test_a_house_rule_out_of_range_is_never_saved():
    tab = Tab()
    with pytest.raises(GinRummyError, match="from 0 to 10"):
        tab.start(knock_limit=11)
    assert tab.points() == []
    setting = tab.start().shown["setting"] | {"changes": {"gin_bonus": 501}}
    with pytest.raises(GinRummyError, match="from 0 to 500"):
        tab.send(kind="setting", setting=setting)
    assert tab.reload().shown["setting"]["changes"] == {}


def test_a_name_that_was_not_given_is_left_for_the_page():
    tab = Tab().start(3, "cutthroat")
    tab.send(kind="setting", setting=tab.shown["setting"] | {"names": [" ", "Player 2", "Cy"]})
    [heading] = tab.call("list")["pads"]
    assert tab.shown["setting"]["names"] == heading["names"] == ["", "", "Cy"]
