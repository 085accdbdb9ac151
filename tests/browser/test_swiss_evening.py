"""An evening with real cards, from an organiser's first visit to its winner."""

import re
from collections import Counter
from random import Random

from playwright.sync_api import expect
from support.client import Guest
from support.process import Server

NAMES = ["Cy", "Dev", "Edith", "Frank", "Grace", "Hal", "Ines", "Jo", "Kit", "Lil", "Mo", "Otto"]
ROWS = """(rows) => rows.map((row) => [row.querySelector("bdi"), ...[...row.cells].slice(2)]
    .map((cell) => cell.textContent.replace("\u2212", "-")))"""


class Evening:
    """Enters results through calls, and keeps its own sheet of them."""

    def __init__(self, organiser, club):
        self.organiser, self.club = organiser, club
        self.games, self.free_wins, self.chance = [], [], Random(1)

    def pairings(self):
        shown = self.organiser.call("tournaments.show", club=self.club, tournament=1)["bulletin"]
        names = {each["member"]: each["name"] for each in shown["standings"]}
        fixtures = shown["rounds"][-1]["fixtures"]
        return [([names[member] for member in each["players"]], each) for each in fixtures]

    def opponent_of(self, name):
        (pair,) = (names for names, _ in self.pairings() if name in names)
        return pair[1 - pair.index(name)]

    def play_round(self, but=None):
        for names, fixture in self.pairings():
            if len(names) == 1:
                self.free_wins += names
            elif but not in names:
                points = [self.chance.randint(100, 130), self.chance.randint(0, 99)]
                game = {"game": fixture["game"], "players": fixture["players"], "points": points}
                self.organiser.call("results.enter", club=self.club, **game)
                self.games.append((*names, points[0] - points[1]))

    def sums(self):
        wins, margins, met = Counter(self.free_wins), Counter(), Counter()
        for winner, loser, margin in self.games:
            wins[winner] += 1
            margins.update({winner: margin, loser: -margin})
        for winner, loser, _ in self.games:
            met.update({winner: wins[loser], loser: wins[winner]})
        return {name: [wins[name], margins[name], met[name]] for name in margins}


def add_names(organiser, names):
    organiser.press("Add names")
    organiser.page.get_by_label("Names, one on each line").fill("\n".join(names))
    organiser.press("Next")
    organiser.press(re.compile(f"^Add {len(names)} member"))


def type_scores(visitor, scores):
    for name, points in scores.items():
        visitor.page.get_by_role("textbox", name=name, exact=True).fill(str(points))


def test_a_swiss_for_thirteen_with_a_latecomer_a_leaver_a_dispute_and_a_restart(visit, tmp_path):
    with Server(tmp_path / "games.db") as server:
        ann = visit("/clubs", url=server.url)
        ann.page.get_by_label("The club’s name").fill("Tuesday Gin")
        ann.page.get_by_label("Your name").fill("Ann")
        ann.press("Start the club")
        ann.sees("Your first tournament")
        club = ann.page.url.rpartition("/")[2]
        ann.press("Start a tournament")
        ann.sees("A game to 100 takes a while")
        ann.inspect("tournament-new")
        ann.press("Next: who is playing?")
        add_names(ann, NAMES)
        ann.sees("12 players, without you")

        evening, member = Evening(ann.as_guest(), club), Guest(server.url)
        link = evening.organiser.call("clubs.invitation", club=club)["url"]
        member.call("joining.join", invitation=link.rpartition("/")[2], name="Bo")
        bo = visit(None, url=server.url)
        bo.become(member)
        bo.goto(f"/clubs/{club}")
        bo.press("Check in")
        ann.sees("13 players, without you")
        ann.inspect("tournament-check-in")
        ann.press("Start round 1")

        ann.press("Late or leaving")
        add_names(ann, ["Nan"])
        expect(ann.page.get_by_role("checkbox", name="Nan")).to_be_checked()
        ann.press("Done")
        ann.press("Pair them")
        ann.sees("0 of 7 results")
        rival = evening.opponent_of("Bo")
        bo.sees(re.compile(rf"Table \d, against {rival}"))
        bo.inspect("tournament-own-table")

        ann.press(ann.page.locator(".pairing", has=ann.page.get_by_text("Bo", exact=True)))
        type_scores(ann, {rival: 104, "Bo": 67})
        ann.press("Send the result")
        bo.sees(f"{rival} beat you, 104 to 67")
        bo.press("Is the score wrong?")
        bo.press("Dispute it")
        type_scores(bo, {"Bo": 104, rival: 67})
        bo.press("Dispute it")
        evening.play_round(but="Bo")
        ann.sees("7 of 7 results")
        ann.sees("is disputed")
        ann.inspect("tournament-desk")
        ann.press("Settle it")
        ann.press("Make it 104 to 67, won by Bo")
        bo.sees(f"You beat {rival}, 104 to 67")
        evening.games.append(("Bo", rival, 37))
        for visitor in (ann, bo):
            visitor.press("Close")
            for words in ("WebSocket connection", "net::ERR_"):
                visitor.excuse(words)

        server.kill()
        server.start()
        ann.press("Start round 2")
        ann.press("Late or leaving")
        ann.press(ann.page.get_by_role("checkbox", name="Hal"))
        ann.press("Withdraw")
        ann.sees("1 of 7 results")
        ann.press("Done")
        evening.free_wins.append(evening.opponent_of("Hal"))
        evening.play_round(but="Hal")
        for number in (3, 4):
            evening.organiser.call("tournaments.pair", club=club, tournament=1, round=number)
            evening.play_round()
        ann.press("Finish, and show the winner")

        bo.sees("wins the tournament")
        bo.inspect("tournament-winner")
        rows = bo.page.get_by_role("table", name="Standings").locator("tbody tr").evaluate_all(ROWS)
        shown = {name: list(map(int, figures)) for name, *figures in rows}
        assert len(shown) == 14
        assert shown == evening.sums()
        assert list(shown.values()) == sorted(shown.values(), reverse=True)
        ann.sees(f"{rows[0][0]} wins the tournament")
