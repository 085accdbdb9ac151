import json
from pathlib import Path

UNSEEDED = Path(__file__).parents[1] / "core" / "typed_record.txt"


def test_a_deal_without_seeds_is_not_verified(run):
    checked = run("verify", UNSEEDED, "--json")
    found = json.loads(checked.out)
    assert (checked.code, found["deals"], found["verified"]) == (1, len(found["faults"]), 0)
    assert found["faults"][0] == {"game": 1, "round": 1, "fault": "it has no seed line"}


def test_a_record_with_no_seeds_at_all_is_told_so_once(run):
    checked = run("verify", UNSEEDED)
    assert (checked.code, checked.out.count("\n")) == (1, 1)
    assert "only a game saved from a table" in checked.out
