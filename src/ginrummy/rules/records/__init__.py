"""Games as text that a person can read and type. `docs/records.md` describes the format."""

from ginrummy.rules.records.reading import parse_records, read_records
from ginrummy.rules.records.record import Record
from ginrummy.rules.records.writing import format_record

__all__ = ["Record", "format_record", "parse_records", "read_records"]
