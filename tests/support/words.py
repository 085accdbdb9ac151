"""What the application says, in English."""

from ginrummy.words import Saying


def english(said):
    """Of a saying or a list of them, as Python made it or as JSON carried it."""
    if isinstance(said, list | tuple):
        return " ".join(map(english, said))
    return str(_revived(said))


def _revived(fact):
    if isinstance(fact, dict):
        return Saying(fact["id"], {name: _revived(each) for name, each in fact["facts"].items()})
    return [_revived(each) for each in fact] if isinstance(fact, list) else fact
