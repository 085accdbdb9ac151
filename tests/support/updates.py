"""Following a table's updates, as a page does."""


def updated(snapshot, update):
    """A new snapshot. The old one stays as it was."""
    if update["type"] == "table":
        return snapshot | update
    if update["type"] != "move":
        return snapshot
    board = snapshot["board"]
    assert board["ply"] == update["after"], "An update was missed"
    moves = [*board["scene"]["moves"], update["move"]][-board["movesKept"] :]
    scene = board["scene"] | update["turn"] | (update["own"] or {}) | {"moves": moves}
    facts = {name: update[name] for name in ("ply", "lastMover", "canUndo", "secondsLeft")}
    return snapshot | {"board": board | facts | {"scene": scene}}
