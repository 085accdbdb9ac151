"""Reading people's names from what was typed, pasted from a spreadsheet, or saved by one.

Where a list could be read in several ways, all are given, and the organiser chooses.
"""

import csv
import io
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from ginrummy.app.refusals import RefusalError
from ginrummy.community.clubs.roster.places import MOST_MEMBERS, tidy_name
from ginrummy.text_files import every_line
from ginrummy.words import say

MOST_BYTES = 200_000
_MOST_ROWS = MOST_MEMBERS + 50
"""With room for titles and totals."""
_MOST_CELLS = 12_000
"""That are not empty."""
_MOST_TITLE_ROWS = 10
_MOST_COLUMNS_HEADED = 60
_MOST_COLUMNS_OFFERED = 4

_Row: TypeAlias = list[str]


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(f"(?:{words})", re.IGNORECASE)


# Not for players: what spreadsheets call their columns. The first that a header has is taken.
_WHOLE_NAME = [
    _any_of(r"(full|display|whole|your|(player|member)'?s?) ?names?|name and surname"),
    _any_of(r"names?|namen|noms?|nombres?|nomes?|naam"),
    _any_of(r"(player|member|participant|entrant|attendee)s?|people|person|who|spieler|mitglied"),
]
_FIRST_NAME = _any_of(r"(first|given|fore|christian) ?(names?)?|vorname|prénom|voornaam")
_LAST_NAME = _any_of(r"(last|family|sur|second) ?(names?)?|nachname|apellidos?|cognome|achternaam")
_TITLE = _any_of(
    r"^#|^//|:$|\b(19|20)\d\d\b|\b(club|members|membership|players|names|list|roster|rummy|league"
    r"|season|tournament|sheet\d*|exported|generated|report|totals?)\b|^table \d"
)
_MARK = _any_of(r"y(es)?|no?|true|false|x|(un)?paid|(in)?active|m(ale)?|f(emale)?|mrs?|ms|miss|dr")
_LIST_MARK = re.compile(r"^(#?\(?\d{1,3}\s*[.):]\s*|#?\d{1,3}(\s+[-–])?\s+|[-–*•·]\s+|•)")
_CONTACT = re.compile(
    r"[<(\[]?(\b[\w.+'-]{1,64}@[\w.-]+\.\w+|https?://\S+|[+(]?\d[\d\s().-]{5,}\d)[>)\]]?"
)
_SUFFIX = re.compile(r",\s*(?=(Jr|Sr|II|III|IV)\b)")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")


@dataclass(frozen=True)
class NameList:
    readings: list[list[str]]
    """At least one, and the likeliest first."""
    leftOut: list[str]
    """The lines that were taken for titles, headings or totals, or that have no name."""


def read_names(source: io.BytesIO | io.StringIO) -> NameList:
    if isinstance(source, io.BytesIO) and source.getvalue().startswith(_WORKBOOKS):
        raise RefusalError(say("members-not-a-list"))
    rows, is_by_commas = _rows([line for _, line in every_line(source)])
    if header := next((row for row in rows[:_MOST_TITLE_ROWS] if _is_header(row, rows)), None):
        body = [row for row in rows[rows.index(header) + 1 :] if row != header]
        body = _without_totals(body)
        columns = _fullest(_name_columns(header), body)
        body = [row for row in body if _joined(row, columns)]
        readings = _with_commas_turned([_joined(row, columns) for row in body])
    else:
        body = [row for row in _without_totals(_without_titles(rows)) if any(map(_name_in, row))]
        readings = _unheaded(body, is_by_commas)
    readings = [list(each) for each in dict.fromkeys(map(tuple, readings)) if each]
    if not readings:
        raise RefusalError(say("members-no-names"))
    if not (fitting := [each for each in readings if len(each) <= MOST_MEMBERS]):
        raise RefusalError(say("members-most", most=MOST_MEMBERS))
    return NameList(fitting, [", ".join(_filled(row)) for row in rows if row not in body])


def _rows(lines: list[str]) -> tuple[list[_Row], bool]:
    """Those that are not empty, and whether a person might have typed what parts their cells."""
    lines = [line.lstrip("\ufeff") + "\n" for line in lines if line.strip()]
    lines = [_SUFFIX.sub(" ", line) for line in lines if not re.match(r'\W?"?sep=.', line)]

    def split_by(delimiter: str) -> list[_Row]:
        try:
            return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            # The quotes are part of a name, as in `"Doc" Holliday`.
            return list(csv.reader(lines, delimiter=delimiter, quoting=csv.QUOTE_NONE))

    splits = {delimiter: split_by(delimiter) for delimiter in "\t;|,"}
    # A comma may be inside a name, so it must part more rows than anything else does.
    best = max(splits, key=lambda each: sum(len(row) > 1 for row in splits[each]))
    rows = [row for row in splits[best] if any(row)]
    if len(rows) > _MOST_ROWS:
        raise RefusalError(say("members-most", most=MOST_MEMBERS))
    if sum(len(_filled(row)) for row in rows) > _MOST_CELLS:
        raise RefusalError(say("members-many-columns"))
    cleaned = ([cell and tidy_name(cell) for cell in row] for row in rows)
    return [row for row in cleaned if any(row)], best == ","


def _filled(row: Iterable[str]) -> _Row:
    return [cell for cell in row if cell]


def _name_in(cell: str) -> str:
    """Without a list's number, an address or a phone number. Empty if it is not a name."""
    # A spreadsheet may have been given an apostrophe, to keep a name from being a formula.
    name = re.sub(r"^'(?=[=+@-])", "", _LIST_MARK.sub("", cell[:200]))
    if _CONTACT.search(name):
        name = " ".join(_CONTACT.sub(" ", name).split()).strip(" -–,:;")
    return name if len(re.findall(r"[^\W\d_]", name)) > len(re.findall(r"\d", name)) / 2 else ""


def _joined(row: _Row, columns: Iterable[int]) -> str:
    return " ".join(_filled(_name_in(row[column]) for column in columns if column < len(row)))


def _name_columns(row: _Row) -> list[tuple[int, ...]]:
    """If the row is a header, each set of columns that may make a name."""
    cells = (re.sub(r"\(.*|[:*#]", "", cell) for cell in row[:_MOST_COLUMNS_HEADED])
    labels = [re.sub(r"[\s_-]+", " ", cell).strip() for cell in cells]

    def where(label: re.Pattern[str]) -> list[int]:
        return [column for column, each in enumerate(labels) if label.fullmatch(each)][:2]

    full, plain, vague = map(where, _WHOLE_NAME)
    first, last = where(_FIRST_NAME), where(_LAST_NAME)
    both = [(one, other) for one in first or plain for other in last or plain if one != other]
    alone = [(column,) for column in (*plain, *first, *vague, *last)]
    return [*((column,) for column in full), *(both if first or last else ()), *alone]


def _is_header(row: _Row, rows: list[_Row]) -> bool:
    """One label alone is only a title. And in "Ann, Member" the label is a value."""
    if len(_filled(row)) < 2 or not (choices := _name_columns(row)):
        return False
    column = choices[0][0]
    recurs = any(each != row and each[column : column + 1] == [row[column]] for each in rows)
    return not (recurs or any("@" in cell for cell in row))


def _fullest(choices: list[tuple[int, ...]], body: list[_Row]) -> tuple[int, ...]:
    """A column that is headed "Member" may hold only numbers."""
    return max(choices, key=lambda each: 2 * sum(bool(_joined(r, each)) for r in body) > len(body))


def _is_title(row: _Row) -> bool:
    first, *rest = _filled(row)
    is_numbered = _LIST_MARK.match(first) or not _name_in(first)
    says_so = _TITLE.search(_CONTACT.sub("", first[:200])) or _name_columns([first])
    return bool(says_so and not is_numbered and len(rest) < 2)


def _without_titles(rows: list[_Row]) -> list[_Row]:
    start = next((at for at, row in enumerate(rows) if not _is_title(row)), len(rows))
    rows = rows[start:]
    # A header in words that we do not know still has words where the rest have none.
    for column, cell in enumerate(rows[0] if len(rows) > 2 else ()):
        below = _filled(row[column] for row in rows[1:] if column < len(row))
        if _name_in(cell) and len(below) == len(rows) - 1 and not any(map(_name_in, below)):
            return rows[1:]
    return rows


def _without_totals(rows: list[_Row]) -> list[_Row]:
    while rows and _is_title(rows[-1]):
        rows = rows[:-1]
    return rows


def _unheaded(body: list[_Row], is_by_commas: bool) -> list[list[str]]:
    people = [_filled(map(_name_in, row)) for row in body]
    people = [[cell for cell in row if not _MARK.fullmatch(cell)] or row for row in people]
    width = max(map(len, people), default=0)
    if width < 2:
        return _with_commas_turned([row[0] for row in people])
    everybody = [name for row in people for name in _without_and(row)]
    if len(people) == 1 and (len(everybody) > 2 or all(" " in name for name in everybody)):
        return [everybody]

    def each_row(pick: Callable[[_Row], _Row]) -> list[str]:
        return [" ".join(pick(row) or row[:1]) for row in people]

    forwards, backwards = each_row(lambda row: row[:2]), each_row(lambda row: row[1::-1])
    readings = [backwards, forwards] if is_by_commas and width == 2 else [forwards, backwards]
    if len(people) > 1:
        for column in range(min(width, _MOST_COLUMNS_OFFERED)):
            alone = [row[min(column, len(row) - 1)] for row in people]
            readings += _with_commas_turned(alone)[:1]
    if all(" " in row[0] for row in people):
        readings.insert(0, [row[0] for row in people])
    return [*readings, everybody]


def _without_and(row: _Row) -> _Row:
    """As in "Ann, Bo and Cy"."""
    last = re.split(r"(?:^|\s)(?:and|&)\s", row[-1]) if len(row) > 1 else row
    return [*row[:-1], *_filled(last)]


def _with_commas_turned(names: list[str]) -> list[list[str]]:
    """A cell that holds "Smith, Ann" is likely to be Ann Smith, but may be two people."""
    parts = [_filled(map(str.strip, name.split(","))) for name in names]
    return [
        [" ".join(each[::-1] if len(each) == 2 else each) for each in parts],
        names,
        [name for each in parts for name in each],
    ]
