import pytest
from core.brute_force import cases

TEN = "7H 7D 7C 4S 5S 6S KD 9H 3D 2C"
ELEVEN = "AS 2S 3S 4H 5H 6H 9C 9D 9H 3D KD"
BOTH = f"{TEN}\n{ELEVEN}\n"


def grid(hand):
    """As OpenSpiel prints it."""
    cells = [[r + s if (r + s).upper() in hand else "  " for r in "A23456789TJQK"] for s in "scdh"]
    edge = f"+{'-' * 26}+"
    return "\n".join([edge, *(f"|{''.join(row)}|" for row in cells), edge])


def test_ten_cards(run):
    assert run("solve", TEN, "--json").json == [
        {
            "hand": "2C 7C 3D 7D KD 7H 9H 4S 5S 6S",
            "melds": ["4S 5S 6S", "7C 7D 7H"],
            "loose": "2C 3D KD 9H",
            "deadwood": 24,
            "knock_limit": 10,
            "may_knock": False,
            "ending": None,
        }
    ]
    assert run("solve", TEN).words == (
        "Melds [4♠ 5♠ 6♠] [7♣ 7♦ 7♥] Deadwood 24 K♦ 9♥ 3♦ 2♣ May knock No: the limit is 10"
    )


def test_eleven_cards_add_the_best_discard(run):
    [solution] = run("solve", *ELEVEN.lower().split(), "--json").json
    assert (solution["deadwood"], solution["discard"]) == (13, "KD")
    assert solution["after_discard"]["deadwood"] == 3
    assert "Discard K♦, which leaves 3" in run("solve", ELEVEN).words


def test_every_case_from_standard_input(run):
    hands = "\n".join(case["hand"] for case in cases("deadwood")).encode()
    solutions = run("solve", "--file", "-", "--json", stdin=hands).json
    assert [each["deadwood"] for each in solutions] == [c["deadwood"] for c in cases("deadwood")]


@pytest.mark.parametrize(
    "saved",
    [
        BOTH.encode("utf-16"),
        BOTH.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        BOTH.replace("H", "♥").lower().encode(),
        f"My hands as of May\n\nhand\n{BOTH}".encode(),
        f"# Monday\n1. {TEN} # lost\n2. {ELEVEN} // won".encode(),
        f"{TEN}\n;;;\n{ELEVEN}".replace(" ", ";").encode(),
        f",hand,upcard,note\n0,{TEN},QS,lost #2\n1,{ELEVEN}".encode(),
        f'Monday\nWho;Cards\nAnn;{TEN}\n"Bo; Jr";"{ELEVEN.replace(" ", ";")}"'.encode(),
        f"Who\tCard 1\tCard 2\n\t{TEN[:2]}\t{TEN[3:]}\nAs\t{ELEVEN}".encode("utf-16"),
        f"Sat\ndata\nc1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11\n{BOTH}".encode(),
        f"♥79 ♦37K ♣27 ♠456\n{ELEVEN}".encode(),
        f"Monday\n{grid(TEN)}\n{grid(ELEVEN)}".encode(),
        f"hand,note\n{BOTH.replace(' ', ',')}".encode(),
    ],
)
def test_a_file_as_people_save_it(run, tmp_path, saved):
    (tmp_path / "hands").write_bytes(saved)
    solutions = run("solve", "--file", tmp_path / "hands", "--json").json
    assert [each["deadwood"] for each in solutions] == [24, 13]


def test_a_skipped_title_is_reported(run):
    assert "line 1 as a title" in run("solve", "--file", "-", stdin=f"Hands\n{TEN}".encode()).err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{TEN}\n\nAS AS", "Line 3: The A♠ appears twice"),
        (f"{TEN}\nThe end", "Line 2: “END” is not a card"),
        (f"7H 7D 7X\n{TEN}", "Line 1: “7X” is not a card"),
        (f"1H\n{TEN}", "Line 1: “1H” is not a card"),
        (f"{ELEVEN} KC", "Line 1: A hand has 1 to 11 cards"),
        (f"♥3♥4♥X\n{TEN}", "Line 1: “♥3♥4♥X” is not a card"),
        (f"h3 h4 hX\n{TEN}", "Line 1: “HX” is not a card"),
        (grid(TEN).rsplit("\n", 2)[0], "Line 1: An OpenSpiel grid has four rows"),
        (f"♠ K D 10 9\n{TEN}", "Line 1: “D” could be"),
        (f"a pair of nines\n{TEN}", "Line 1: “a pair of nines” does not say which suits"),
        ("", "no hand"),
    ],
)
def test_a_bad_file_names_the_line(run, text, cause):
    assert run("solve", "--file", "-", stdin=text.encode()).refused(cause)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "either cards"),
        ([TEN, "--file", "-"], "either cards"),
        ([TEN, "--rules", "oklahoma"], "add --upcard"),
        ([""], "has 0"),
        (["7H 7h"], "appears twice"),
        (["[/bold]"], "is not a card"),
        (["--file", "[/missing]"], "Can't read [/missing]"),
        (["--file", "."], "Can't read"),
    ],
)
def test_bad_arguments(run, arguments, cause):
    assert run("solve", *arguments).refused(cause)


@pytest.mark.parametrize(
    ("hand", "options", "limit", "ending"),
    [
        (ELEVEN, [], 10, "knock"),
        (ELEVEN, ["--rules", "straight"], 0, None),
        (ELEVEN, ["--rules", "oklahoma", "--upcard", "3 of clubs"], 3, "knock"),
        (ELEVEN, ["--rules", "oklahoma", "--upcard", "2C"], 2, None),
        ("A234S 456H 9C 9D 9H", ["--rules", "straight"], 0, "gin"),
        ("A2345S 456H 9C 9D 9H", [], 10, "big_gin"),
        ("A2345S 456H 9C 9D 9H", ["--rules", "classic"], 10, "gin"),
        ("A234S", [], 10, None),
    ],
)
def test_whether_a_hand_may_knock(run, hand, options, limit, ending):
    [solution] = run("solve", hand, *options, "--json").json
    assert (solution["knock_limit"], solution["ending"]) == (limit, ending)
    assert ("May knock Yes" in run("solve", hand, *options).words) is solution["may_knock"]
    assert solution["may_knock"] is (ending is not None)


@pytest.mark.parametrize(
    "hand", ["AS-4S 4-6H 9C 9D 9H", "3-4-5 of hearts, 8-9-10 of clubs, four 7s"]
)
def test_runs_by_their_ends_and_fours_of_a_kind(run, hand):
    for ran in (
        run("solve", *hand.split(), "--json"),
        run("solve", "--file", "-", "--json", stdin=f"Kings Road club\n{hand}".encode()),
    ):
        assert [each["ending"] for each in ran.json] == ["gin"]
        assert "range" not in ran.err
    assert run("score", hand, "J-KC J-KD 2D..5D", "--json").json[0]["kind"] == "gin"
