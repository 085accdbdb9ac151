"""A list of names reads the same however it was typed, pasted or saved."""

import io

import pytest

from ginrummy.app.refusals import RefusalError
from ginrummy.community.clubs.roster.name_lists import read_names

NAMES = ["Ann Smith", "Zoë O'Neil", "Bo van Dijk"]
ALIKE = {
    "lines": "Ann Smith\nZoë O'Neil\nBo van Dijk",
    "untidy": "\ufeff\n  Ann   Smith \r\n\r\nZoë\u00a0O'Neil\rBo van Dijk,\n,,\n",
    "one line": "Ann Smith, Zoë O'Neil and Bo van Dijk",
    "one row": "Ann Smith\tZoë O'Neil\tBo van Dijk",
    "semicolons": "Ann Smith; Zoë O'Neil; Bo van Dijk;",
    "numbered": "1. Ann Smith\n2) Zoë O'Neil\n#3 Bo van Dijk",
    "bullets": "Who is coming:\n- Ann Smith\n• Zoë O'Neil\n* Bo van Dijk",
    "title": "Tuesday Gin Club\n\nAnn Smith\nZoë O'Neil\nBo van Dijk\nTotal: 3",
    "titled line": "Players:\nAnn Smith, Zoë O\u2019Neil, Bo van Dijk",
    "titled table": "Members\nFirst,Last\nAnn,Smith\nZoë,O'Neil\nBo,van Dijk",
    "header": "Name\nAnn Smith\nZoë O'Neil\nBo van Dijk",
    "addresses": "Ann Smith <a@x.org>, Zoë O'Neil <z@x.org>, Bo van Dijk <b@x.org>",
    "phones": "Ann Smith 07700 900123\nZoë O'Neil - (555) 010-2030\nBo van Dijk",
    "no header": "1,Ann Smith,a@x.org,yes\n2,Zoë O'Neil,,no\n3,Bo van Dijk,b@x.org,yes",
    "no address at first": "Ann Smith\nZoë O'Neil,z@x.org\nBo van Dijk,b@x.org",
    "unknown header": "Kto;Tel\nAnn Smith;600 100 200\nZoë O'Neil;600 100 201\nBo van Dijk;5",
    "columns": "Gin\n#\tTown\tPlayer\n1\tLeeds\tAnn Smith\n2\t\tZoë O'Neil\n3\tHull\tBo van Dijk",
    "two columns": "sep=;\nSurname;First name\nSmith;Ann\nO'Neil;Zoë\n;\nvan Dijk;Bo",
    "name and surname": "Member,Name,Surname\n7,Ann,Smith\n8,Zoë,O'Neil\n9,Bo,van Dijk",
    "quoted": '"Name","Notes"\n"Ann Smith","a, b\nc"\n"Zoë O\'Neil",""\n"Bo van Dijk","""d"""',
}


def readings(text):
    return read_names(io.StringIO(text)).readings


@pytest.mark.parametrize("text", ALIKE.values(), ids=ALIKE)
def test_ordinary_lists_read_the_same(text):
    assert readings(text) == [NAMES]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_saved_file_reads_the_same(encoding):
    assert read_names(io.BytesIO(ALIKE["columns"].encode(encoding))).readings == [NAMES]


@pytest.mark.parametrize(
    ("text", "likeliest", "other"),
    [
        ("Smith, Ann", ["Ann Smith"], ["Smith", "Ann"]),
        ("Smith, Ann\nLee, Bo", ["Ann Smith", "Bo Lee"], ["Smith", "Ann", "Lee", "Bo"]),
        ('Name\n"Smith, Ann"\nBo', ["Ann Smith", "Bo"], ["Smith, Ann", "Bo"]),
        ("Ann\tSmith\nBo\tLee", ["Ann Smith", "Bo Lee"], ["Ann", "Bo"]),
        ("Ann\tMember\nBo\tMember", ["Ann Member", "Bo Member"], ["Ann", "Bo"]),
        ("Ann, Bo, Cy\nDi, Ed", ["Ann Bo", "Di Ed"], ["Ann", "Bo", "Cy", "Di", "Ed"]),
    ],
)
def test_a_list_that_can_be_read_two_ways_gives_both(text, likeliest, other):
    first, *rest = readings(text)
    assert first == likeliest
    assert other in rest


def test_odd_names_are_kept_and_so_are_repeats():
    names = ["=1+Ann", '"Doc" Holliday', "Ann 2", "Ann 2", "李", "Al Club", "X", "<b>Bo</b>"]
    assert readings("\n".join(names)) == [names]
    assert readings("'=Ann\nBo Lee, Jr.") == [["=Ann", "Bo Lee Jr."]]


def test_what_is_left_out_is_told():
    read = read_names(io.StringIO("Members 2026\nName,Mail\nAnn,a@x.org\n,b@x.org"))
    assert (read.readings, read.leftOut) == ([["Ann"]], ["Members 2026", "Name, Mail", "b@x.org"])


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b" \n,,\n", "No names"),
        (b"Name,Email\n", "No names"),
        (b"PK\x03\x04\x14\x00", "Save it as CSV"),
        (b"Ann\n" * 301, "300 members"),
        (b"Ann," * 4000, "300 members"),
        ((b"a," * 50 + b"\n") * 300, "too many columns"),
    ],
    ids=["empty", "header", "workbook", "rows", "cells", "columns"],
)
def test_what_is_no_list_is_refused(data, why):
    with pytest.raises(RefusalError, match=why):
        read_names(io.BytesIO(data))
