"""Labelled rows of cards, and their plain text. It knows cards only by their labels."""

from collections.abc import Sequence
from typing import NamedTuple

FACE_DOWN = "##"


class Row(NamedTuple):
    label: str
    groups: Sequence[Sequence[str]] = ()
    """Cards that sit together, each as `Card.pretty` writes it, or `FACE_DOWN`."""


def as_text(rows: Sequence[Row]) -> str:
    width = max((len(row.label) for row in rows if any(row.groups)), default=0)
    return "\n".join(
        f"{label:{width}}  {' | '.join(' '.join(group) for group in groups if group)}".rstrip()
        for label, groups in rows
    )
