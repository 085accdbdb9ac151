"""`ginrummy score`."""

import json
from typing import Annotated, Any

from typer import Argument, Option

from ginrummy.cli.hands import layout_json, read_melds
from ginrummy.cli.options import JsonFlag, RulesOption, UpcardOption
from ginrummy.rules.showdown import Showdown, settle


def score(
    knocker: Annotated[
        str,
        Argument(metavar="KNOCKER", help="The ten cards after the discard; eleven for big gin."),
    ],
    defender: Annotated[str, Argument(metavar="DEFENDER", help="The other player's ten cards.")],
    melds: Annotated[
        list[str] | None,
        Option(metavar="CARDS", help="The knocker's melds, with commas between, if not the best."),
    ] = None,
    rules: RulesOption = "standard",
    upcard: UpcardOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Score a knock against the best defence, lay-offs included.

    Examples:
      ginrummy score "QC QD QS 4H 5H 6H 7H AS 3C 5D" "9C 9D 9S 2C 2D 2S QH 8H KC 6S"
      ginrummy score KNOCKER DEFENDER --melds "QC QD QS, 4H 5H 6H 7H" --json
      ginrummy score KNOCKER DEFENDER --rules oklahoma --upcard 9H
    """
    showdown = settle(knocker, defender, read_melds(melds) if melds else None, rules, upcard=upcard)
    if as_json:
        print(json.dumps(_showdown_json(showdown)))
    else:
        _print_showdown(showdown)


def _showdown_json(showdown: Showdown) -> dict[str, Any]:
    return {
        "kind": showdown.kind,
        "points": showdown.points,
        "knocker_deadwood": showdown.knocker_deadwood,
        "defender_deadwood": showdown.defender_deadwood,
        "lay_offs": [{"card": str(card), "meld": str(meld)} for card, meld in showdown.lay_offs],
        "knocker": layout_json(showdown.knocker),
        "defender": layout_json(showdown.defender),
    }


def _print_showdown(showdown: Showdown) -> None:
    from ginrummy.cli.terminal import both_hands, console, verdict

    winner = "defender" if showdown.kind == "undercut" else "knocker"
    out = console()
    out.print(both_hands(showdown, "Knocker", "Defender"))
    out.print(f"\n{verdict(showdown, f'the {winner} scores')}", style="bold")
