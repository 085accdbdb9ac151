"""Rounds that OpenSpiel played and scored, saved by `benchmarks/openspiel_check.py --cases`."""

import json
from pathlib import Path

import pytest

from ginrummy import Round

LINES = Path(__file__).with_name("openspiel_rounds.jsonl").read_text().splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES])
def test_we_score_as_openspiel_did(case):
    played = Round.deal(case["deck"], rules=case["rules"])
    for action in case["actions"]:
        played = played.apply(action)
    won = -played.result.points if played.result.winner else played.result.points
    assert [won, -won] == case["returns"]
