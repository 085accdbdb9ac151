"""Rows of cards as SVG, for notebooks."""

from collections.abc import Sequence
from html import escape

from ginrummy.cards.rows import FACE_DOWN, Row, as_text

_WIDTH, _HEIGHT, _STEP, _GROUP_GAP, _MARGIN, _LABEL_HEIGHT = 44, 62, 36, 12, 12, 20
_LETTER_WIDTH = 7
_FELT, _IVORY, _CRIMSON, _INK, _BACK = "#1d5240", "#fffdf6", "#b5162b", "#1b1b1f", "#7c2433"
# Without this selector, phones draw a suit as an emoji.
_AS_TEXT = "\ufe0e"


# Not for players: this is markup.
def as_svg(rows: Sequence[Row]) -> str:
    shapes, width, y = [], _WIDTH + _MARGIN, _MARGIN
    for label, groups in rows:
        if label:
            shapes.append(_text(_MARGIN, y + 12, label, f'font-size="13" fill="{_IVORY}"'))
            width = max(width, _MARGIN + _LETTER_WIDTH * len(label))
            y += _LABEL_HEIGHT
        x = _MARGIN
        for group in filter(None, groups):
            shapes += [_card(x + _STEP * place, y, card) for place, card in enumerate(group)]
            x += _STEP * (len(group) - 1) + _WIDTH + _GROUP_GAP
        width = max(width, x - _GROUP_GAP)
        y += _HEIGHT + _MARGIN if any(groups) else _MARGIN // 2
    width += _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{y}" '
        f'viewBox="0 0 {width} {y}" font-family="system-ui, sans-serif" role="img">'
        f"<title>{escape(as_text(rows).strip())}</title>"
        f'<rect width="{width}" height="{y}" rx="8" fill="{_FELT}"/>{"".join(shapes)}</svg>'
    )


# Not for players: this is markup.
def _card(x: int, y: int, card: str) -> str:
    outline = f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="5"'
    if card == FACE_DOWN:
        return f'{outline} fill="{_BACK}" stroke="{_IVORY}"/>'
    rank, suit = card[:-1], card[-1]
    ink = f'fill="{_CRIMSON if suit in "♦♥" else _INK}" text-anchor="middle"'
    return (
        f'{outline} fill="{_IVORY}" stroke="#8a8678"/>'
        + _text(x + _STEP // 2, y + 24, rank, f'font-size="20" font-weight="700" {ink}')
        + _text(x + _STEP // 2, y + 52, suit + _AS_TEXT, f'font-size="28" {ink}')
    )


def _text(x: int, y: int, text: str, style: str) -> str:
    return f'<text x="{x}" y="{y}" {style}>{escape(text)}</text>'
