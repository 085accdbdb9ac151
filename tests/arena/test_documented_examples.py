import json
import re
from pathlib import Path

from ginrummy.arena import protocol
from ginrummy.rules.records import format_record, parse_records


def examples(page, language):
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_record_reads_and_is_what_we_would_write():
    [text] = examples("records.md", "text")
    [record] = parse_records(text)
    without_stock = re.compile(r"stock: .*\n")
    assert without_stock.sub("", format_record(record)) == without_stock.sub("", text) + "\n"


def test_the_record_example_runs():
    [code] = examples("records.md", "python")
    exec(code, {})


def test_the_request_is_what_we_would_send_and_the_reply_is_accepted():
    request, reply = map(json.loads, examples("protocol.md", "json"))
    view, spellings = protocol.read_request(request)
    assert protocol.write_request(view) == request
    assert protocol.write_reply(protocol.read_reply(reply, view), spellings) == reply
