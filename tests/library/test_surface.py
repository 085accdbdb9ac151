"""The public names and signatures are those that `docs/library.md` lists, and no others."""

import inspect
import re
import subprocess
import sys
import tomllib
from collections import defaultdict
from dataclasses import fields
from pathlib import Path

import pytest

import ginrummy
import ginrummy.env
from ginrummy import errors, extras
from ginrummy.rules.formats.match import Match

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
PROMISED = defaultdict(list)
for _owner, _row in re.findall(r"^\| `(.+?)`.*? \| (.*) \|$", PAGE.split("## What is")[1], re.M):
    PROMISED[_owner] += re.findall("`(.+?)`", _row)
OPTIONS = [option.name for option in fields(ginrummy.Rules)]


@pytest.fixture(scope="module")
def samples():
    """One of each thing that has promised members."""
    cards = "AS 2S 3S 4H 5H 6H 9C 9D 3D KD JC JD JH QC QD QH 8C 7H TD 2D 9H"
    deck = f"{cards} {ginrummy.Hand(0x1FFF_1FFF_1FFF_1FFF) - cards}"
    game = ginrummy.Game.start(deck=deck, dealer=1).apply("take").apply("knock KD").defended()
    played, record = game.round, ginrummy.Record(game)
    showdown = played.result.showdown
    things = [game, played, record, showdown, showdown.knocker, game.rules, game.view(0)]
    things += [played.upcard, played.hands[0], played.actions[0], ginrummy.env.BatchEnv(1)]
    engine, view = ginrummy.Engine(), ginrummy.Round.deal(seed=1).view(0)
    return {type(thing).__name__: thing for thing in things} | {
        "ginrummy": ginrummy,
        "ginrummy.env": ginrummy.env,
        "Bot": ginrummy.Bot,
        "Engine": engine,
        "engine.analyse(…)": engine.analyse(view),
        "engine.analyse(…).moves[n]": engine.analyse(view).moves[0],
        "engine.beliefs(…)": engine.beliefs(view),
        "BatchStep": ginrummy.env.BatchStep,
        "result": played.result,
        "moves[n]": played.moves[0],
        "lay_offs[n]": played.lay_offs[0],
        "game.sheet": game.sheet,
        "game.sheet.columns[n]": game.sheet.columns[0],
        "record.rounds[n]": record.rounds[0],
        "record.game": Match.start("cutthroat", 3, "standard", 0),
        "play_match(…)": ginrummy.play_match("simple", "simple", games=1, rules="target=1"),
    }


def names_of(owner):
    return {entry.partition("(")[0] for entry in PROMISED[owner]}


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    plain = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return str(inspect.Signature(plain)).replace("<factory>", "…")


@pytest.mark.parametrize("owner", PROMISED)
def test_each_promised_member_is_there_with_its_signature(samples, owner):
    for entry in PROMISED[owner]:
        name, is_called, _ = entry.partition("(")
        member = getattr(samples[owner], name)
        assert entry == (name + signature(member) if is_called else name)
        assert not callable(member) or member.__doc__, name


@pytest.mark.parametrize("module", [ginrummy, ginrummy.env], ids=lambda module: module.__name__)
def test_nothing_else_is_exported_nor_looks_public_on_what_is(samples, module):
    assert sorted(module.__all__) == sorted(names_of(module.__name__))
    for owner in PROMISED.keys() & set(module.__all__) - {"Engine"}:
        members = {name for name in dir(samples[owner]) if not name.startswith("_")}
        others = {"Card": dir(int), "Rules": OPTIONS}.get(owner, ())
        assert members - set(others) == names_of(owner), owner


def test_the_engine_takes_what_its_page_shows():
    engine, view = ginrummy.Engine(), ginrummy.Round.deal(seed=1).apply("take").view(0)
    limit = ginrummy.Limit(every_move=False, searched=2, window=1, layout_samples=0, memory=4)
    best = engine.analyse(view=view, limit=limit, opponent="quick").best
    assert engine.value(view, "mixed") != engine.value(view=view, opponent="quick")
    assert len(engine.beliefs(view=view, opponent="quick").holds) == 52
    hands = engine.sample_hands(view=view, count=2, opponent="quick", seed=1)
    assert [each.hands[1] for each in engine.sample_rounds(view, 2, "quick", seed=1)] == hands
    [rolled] = engine.roll_out(view, [best], samples=4, opponent="quick", turns=1, seed=1)
    assert (rolled.action, rolled.samples) == (best, 4)
    assert ginrummy.Engine(ROOT / "tests" / "release" / "weights-1.npz").analyse(view).moves
    with pytest.raises(ginrummy.GinRummyError, match="quick, mixed or patient"):
        engine.analyse(view, opponent="fast")


def test_the_version_is_the_projects():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert ginrummy.__version__ == project["version"]


def test_the_manual_covers_every_sample(samples):
    assert PROMISED.keys() == samples.keys()


def test_the_options_are_those_of_the_rules_page():
    page = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    tables = re.findall(r"^\| Option \| (?:Standard|Rule) .*?\n\n", page, re.M | re.S)
    cells = re.findall(r"^\| (`.*?) \|", "".join(tables), re.M)
    assert sorted(re.findall("`(.+?)`", " ".join(cells))) == sorted(OPTIONS)


def test_the_errors_are_those_of_the_manual():
    listed = {"GinRummyError": "ValueError", "IllegalMoveError": "GinRummyError"}
    section = PAGE.split("## Errors")[1].split("\n## ")[0]
    for kind, row in re.findall(r"^\| (.*) \| (.*) \|$", section, re.M):
        base = "IllegalMoveError" if "IllegalMoveError" in kind else "GinRummyError"
        listed |= dict.fromkeys(re.findall(r"`(\w+Error)`", row), base)
    classes = [each for each in vars(errors).values() if inspect.isclass(each)]
    assert listed == {
        each.__name__: each.__base__.__name__ for each in classes if issubclass(each, Exception)
    }


def test_a_missing_extra_names_what_the_project_declares():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = project["optional-dependencies"]
    for extra, requirements in declared.items():
        words = extras.missing_extra("This", extra)
        assert f'".[{extra}]"' in words
        assert ("numba" in words) == (extra == "fast" or "ginrummy[fast]" in requirements)
        packages = (each.partition(";")[0] for each in requirements if each != "ginrummy[fast]")
        assert extra == "fast" or all(f'"{each}"' in words for each in packages)


def test_importing_loads_nothing_heavy():
    show = "print(*sys.modules)"
    script = f"import sys, ginrummy; {show}; import ginrummy.env; {show}"
    lines = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    library, environments = (set(line.split()) for line in lines)
    assert "ginrummy.cards" in library
    assert not library & {"numpy", "fastapi", "sqlalchemy", "typer", "fluent", "babel"}
    assert not library & {"ginrummy.server", "ginrummy.arena"}
    assert not environments & {"numba", "pettingzoo", "gymnasium"}
