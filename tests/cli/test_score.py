import pytest

KNOCKER = "QC QD QS 4H 5H 6H 7H AS 3C 5D"
DEFENDER = "9C 9D 9S 2C 2D 2S QH 8H KC 6S"
GIN = "QC QD QS AH 2H 3H 4H 5C 6C 7C"


def test_a_knock_with_lay_offs(run):
    [score] = run("score", KNOCKER, DEFENDER, "--json").json
    facts = [score[key] for key in ("kind", "points", "knocker_deadwood", "defender_deadwood")]
    assert facts == ["knock", 7, 9, 16]
    assert score["lay_offs"] == [
        {"card": "8H", "meld": "4H 5H 6H 7H"},
        {"card": "QH", "meld": "QC QD QS"},
    ]
    assert "lays off 8♥ on [4♥ 5♥ 6♥ 7♥]" in run("score", KNOCKER, DEFENDER).words


@pytest.mark.parametrize(
    ("arguments", "verdict"),
    [
        ([KNOCKER, DEFENDER], "Knock: the knocker scores 16 - 9 = 7."),
        ([GIN, DEFENDER], "Gin: the knocker scores 34 + 25 bonus = 59."),
        ([GIN + " 5H", DEFENDER], "Big gin: the knocker scores 34 + 31 bonus = 65."),
        (
            [KNOCKER, DEFENDER.replace("KC", "AC"), "--rules", "oklahoma", "--upcard", "10♠"],
            "Undercut: the defender scores (9 - 7 + 25 bonus) x 2 = 54.",
        ),
    ],
)
def test_the_sum_is_shown(run, arguments, verdict):
    assert run("score", *arguments).words.endswith(verdict)


@pytest.mark.parametrize(
    "melds",
    [
        ["QC QD QS, 2H 3H 4H, 5C 6C 7C"],
        ["[qc,qd,qs], [2h,3h,4h] [5c,6c,7c]"],
        ["QC-QD-QS / 2H-3H-4H / 5C-6C-7C"],
        ["QC-QD-QS, 2H-4H, 5 to 7 of clubs"],
        ["QC QD QS, 2,3,4 of hearts, 5,6,7 of clubs"],
        ["♣Q ♦Q ♠Q, ♥ 2, 3, 4, ♣5-7"],
        ["QC,QD,QS", "2H 3H 4H", "5C 6C 7C"],
    ],
)
def test_stated_melds(run, melds):
    [score] = run("score", GIN, DEFENDER, "--json", *(f"--melds={meld}" for meld in melds)).json
    assert (score["kind"], score["knocker"]["loose"]) == ("knock", "AH")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([KNOCKER, KNOCKER], "in both hands"),
        ([KNOCKER, "9C"], "needs 10 cards"),
        ([DEFENDER, KNOCKER], "34 deadwood"),
        ([KNOCKER, DEFENDER, "--rules", "[bold]"], "no “[bold]” rules"),
        ([KNOCKER, DEFENDER, "--rules", "oklahoma"], "first upcard"),
        ([KNOCKER, DEFENDER, "--melds", "QC QD, 4H 5H 6H"], "Q♣ Q♦ is not a meld"),
    ],
)
def test_bad_arguments(run, arguments, cause):
    assert run("score", *arguments).refused(cause)


def test_both_layouts_are_in_the_json(run):
    [score] = run("score", KNOCKER, DEFENDER, "--json").json
    melds = ["4H 5H 6H 7H", "QC QD QS"]
    assert score["knocker"] == {"melds": melds, "loose": "3C 5D AS", "deadwood": 9}
    assert score["defender"] == {
        "melds": ["2C 2D 2S", "9C 9D 9S"],
        "loose": "KC 6S",
        "deadwood": 16,
    }
