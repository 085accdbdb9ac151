"""A whole bot. Try: ginrummy arena examples/greedy_bot.py:Greedy simple"""

from ginrummy import best_discard, best_layout, deadwood


class Greedy:
    def choose(self, view):
        if view.phase == "discard":
            card = best_discard(view.hand, view.barred)
            can_knock = deadwood(view.hand - card) <= view.knock_limit
            return f"knock {card}" if can_knock else f"discard {card}"
        legal, top = set(map(str, view.legal_actions)), view.pile[-1]
        if "take" in legal and top not in best_layout(view.hand | top).loose:
            return "take"
        return "draw" if "draw" in legal else "pass"
