"""How a plain player answers a snapshot."""


def next_message(snapshot):
    """What a plain player would send now, or None while there is nothing to do."""
    deals = [deal["number"] for deal in snapshot["nextDeals"] if snapshot["you"] in deal["awaited"]]
    deals += [deal["number"] for deal in (snapshot.get("slow") or {}).get("seedsWanted", ())]
    if deals:
        return {"type": "ready", "deal": max(deals), "seed": "ab" * 16}
    board = snapshot["board"]
    if snapshot["status"] != "playing" or not board or not board["scene"]["legal"]:
        return None
    scene = board["scene"]
    if scene["phase"] == "discard":
        action = f"{'knock' if scene['knocks'] else 'discard'} {scene['bestDiscard']}"
    elif scene["phase"] == "layoff":
        action = scene["legal"][0]
    else:
        action = "pass" if scene["phase"] == "offer" else "draw"
    return {"type": "move", "ply": board["ply"], "action": action}
