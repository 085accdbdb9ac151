import pytest
from support.words import english

from ginrummy.rules.formats import rules_for
from ginrummy.rules.options import PRESETS, Rules
from ginrummy.rules.wording import rules_in_words, rules_name


@pytest.mark.parametrize("preset", [name for name in PRESETS if name != "competition"])
def test_a_preset_keeps_its_name_at_any_target(preset):
    for rules in (preset, f"{preset},target=37", rules_for("partnership", 4, preset)):
        assert str(rules_name(Rules.of(rules))) == f"{preset.capitalize()} rules"


def test_only_a_change_to_the_play_or_the_scoring_makes_house_rules():
    assert str(rules_name(Rules.of("oklahoma,single_round=true"))) == "Oklahoma rules"
    assert str(rules_name(Rules.of("target=50,gin_bonus=30"))) == "House rules"
    assert str(rules_name(Rules.of("big_gin=false"))) == "House rules"


@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        ("standard", "has the same deadwood or less, they score instead, with a bonus of 25."),
        ("tie_undercuts=false", "That is an undercut. With equal deadwood, nobody scores."),
        ("target=1", "The first to 1 point wins."),
        ("hollywood,hollywood_plays_out=true", "every open game. All three are finished"),
        ("oklahoma,knock_limit=7", "knocking, up to 7. An ace means gin only."),
        ("oklahoma,eleven_card_deal=true,fiftieth_card=true", "and is out of play."),
        ("classic,gin_boxes=2,undercut_boxes=1", "adds 20. Gin adds 40 more. An undercut adds 20"),
        ("modern,shutout_scope=points", "the winner adds 100. The winner’s points double"),
        ("classic,shutout_scope=everything", "won adds 20. The winner’s whole total, with every"),
    ],
)
def test_the_rules_in_force_are_spelled_out(rules, sentence):
    assert sentence in english(rules_in_words(Rules.of(rules)))
