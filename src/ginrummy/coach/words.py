"""All that the coach says: moves, reasons and hints in a player's words."""

import re
from collections.abc import Iterable, Sequence
from string import Formatter
from typing import Any

from ginrummy.cards import Card, Hand
from ginrummy.coach.reasons.reason import Kind, Reason
from ginrummy.coach.study import shown_layout
from ginrummy.melds.lay_offs import extended
from ginrummy.melds.layouts import best_layout, is_run
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import View

_MOST_LISTED = 4
_COUNTS = "discarding {good} leaves {less} deadwood, and {bad} leaves {more}"
_RISKS = "{bad} has {high:chance} of giving them {gift}, against {low} for {good}"
_WAYS = "{bad} is the one to keep: it fits {many:possible meld}, and {good} fits {few:only}"
_SWAP = "swapping {discard} for {top}"
SENTENCES = {
    Kind.BREAKS_MELD: (
        "{bad} is part of your meld {meld}: discarding it leaves {more} deadwood, not {less}."
    ),
    Kind.IN_A_MELD: "{bad} is part of your meld {meld}.",
    Kind.LESS_DEADWOOD: _COUNTS + ".",
    Kind.NOT_WORTH_THE_WAIT: _COUNTS + ". A meld for {good} isn't worth the wait.",
    Kind.BEFORE_THEY_KNOCK: (
        "they have {chance:chance} of going out first, so get your count down: " + _COUNTS + "."
    ),
    Kind.LOW_ENOUGH_TO_UNDERCUT: (
        "discarding {good} leaves {less} deadwood, low enough to undercut a knock. "
        "Discarding {bad} leaves {more}."
    ),
    Kind.NEAR_A_MELD: "{good} can't meld on your next draw, but {bad} can, with {outs:or}.",
    Kind.MORE_DRAWS: "keep {bad}: {many:or} would {aim:gift}. Without it, {few:fewer} would.",
    Kind.NEEDED: "you need {bad}: {many:or} would {aim:gift}.",
    Kind.MORE_WAYS: _WAYS + ".",
    Kind.NO_OUTS_LEFT: (
        "{good} can't meld on your next draw, now that {gone:are} {place}. Keep {bad} instead."
    ),
    Kind.FEW_OUTS_LEFT: (
        "{gone:are} {place}, so only {live:or} can still meld {good}. Keep {bad} instead."
    ),
    Kind.LOST_OUT: (
        "{gone:are} {place}, which costs {good} a meld. Keep {bad}, and {outs:or} would meld it."
    ),
    Kind.FEW_WAYS_LEFT: "with {gone:and} gone, " + _WAYS + ".",
    Kind.LOOSE_CARD: "{good} is in no meld, and counts {value:point} against you.",
    Kind.HIGHER_IS_AS_GOOD: (
        "{good} is in no meld. {higher} counts more, and discarding that is about as good."
    ),
    Kind.THEY_TOOK: "they took {taken:and}, so " + _RISKS + ".",
    Kind.THEY_REFUSED: (
        "they {how} {card}, so {good} is safer: "
        "{low:chance} of giving them {gift}, against {high} for {bad}."
    ),
    Kind.NO_USE_TO_THEM: (
        "{good} can't make a meld for them, but {bad} has {high:chance} of giving them {gift}."
    ),
    Kind.LESS_USE_TO_THEM: (
        "{good} fits {few:possible meld} of theirs, and {bad} fits {many}: "
        "{low:chance} of giving them {gift}, against {high}."
    ),
    Kind.RISKIER: _RISKS + ".",
    Kind.KEPT_TO_LAY_OFF: (
        "if they knock, you may lay {bad} off on a meld with {taken:and}, "
        "and save {saves} deadwood."
    ),
    Kind.TAKE_FOR_GIN: "{top} gives you gin.",
    Kind.TAKE_TO_MELD: (
        "{top} melds as {meld}. Then discarding {discard} cuts your deadwood from {now} to {then}."
    ),
    Kind.TAKE_TO_KNOCK: "{top} lets you knock with {then} deadwood, discarding {discard}.",
    Kind.TAKE_TO_LOWER: _SWAP + " cuts your deadwood from {now} to {then}.",
    Kind.TAKE_FOR_DRAWS: _SWAP + " gives you more ways to {aim}: {many:count} instead of {few:n}.",
    Kind.TAKE_TO_PLAY_ON: (
        "drawing would make this the last turn. Taking {top} keeps the round going."
    ),
    Kind.STOCK_IS_A_GAMBLE: (
        "the stock is a gamble: {outs:only} of {unseen} unseen cards would meld."
    ),
    Kind.DRAW_TO_END: "drawing makes this the last turn. Taking {top} would give them another.",
    Kind.DRAW_FOR_GIN: "{top} doesn't give you gin, while {gins:or} would.",
    Kind.MAKES_NO_MELD: "{top} makes no meld with your cards.",
    Kind.SAVES_LITTLE: _SWAP + " saves {saves} deadwood, but makes no meld.",
    Kind.ROBS_A_MELD: "{top} fits a meld only by taking cards from another.",
    Kind.COSTS_A_CARD: "{top} fits a meld, but you would have to give up {discard} for it.",
    Kind.STOCK_HAS_OUTS: "from the stock, {outs:or} would meld.",
    Kind.TAKE_TELLS_THEM: "taking {top} also shows them a card of your hand.",
    Kind.NO_LAST_KNOCK: "{top} would not let you knock, so the round is drawn.",
    Kind.POOR_LAST_KNOCK: (
        "taking {top} means knocking with {left} deadwood, which does worse than a draw."
    ),
    Kind.GIN: "gin wins the round for certain, and you score all their deadwood.",
    Kind.GIN_BONUS: (
        "gin wins the round for certain: you score all their deadwood and {bonus:point} more."
    ),
    Kind.BIG_GIN: "all eleven cards meld: you score all their deadwood and {bonus:point} more.",
    Kind.GIN_PAYS_MORE: "gin's bonus is {usual:point} under these rules, and big gin's is {big}.",
    Kind.GIN_IS_NEAR: "if you play on, {gins:or} would give you gin, and its {bonus}-point bonus.",
    Kind.GIN_IS_FAR: "if you discard {bad} and play on, your next draw can't give you gin.",
    Kind.FEW_GIN_CARDS: "if you discard {bad} and play on, only {gins:or} would give you gin.",
    Kind.UNDERCUT_RISK: "a knock with {left} deadwood has {risk:chance} of being undercut.",
    Kind.SAFE_KNOCK: "a knock with {left} deadwood is safe here: {risk:chance} of an undercut.",
    Kind.THEY_MAY_END_IT: "if you wait, they have {chance:chance} of going out first.",
    Kind.GIVES_THEM_GIN: (
        "a knock hides your discard. Face up, {bad} has {chance:chance} of giving them gin."
    ),
    Kind.LOWER_KNOCK: "you can knock with {less} deadwood rather than {more}.",
    Kind.CLOSED_LAYOUT: "with the best melds shown, they can't lay off {card}.",
    Kind.ENDS_IN_A_DRAW: "without a knock, this round ends now in a draw.",
    Kind.MAY_END_IN_A_DRAW: "the stock is running out: waiting has {chance:chance} of a draw.",
    Kind.DRAW_COSTS_NOTHING: "any discard ends the round in a draw, which costs nothing.",
    Kind.LAST_DISCARD: "a discard draws the round, unless they can take it and knock.",
    Kind.MUST_KNOCK: "you took the last discard, so you must knock.",
    Kind.LAY_OFF_SAVES: "laying off {cards:and} cuts your deadwood from {more} to {less}.",
    Kind.LAY_OFF_UNDERCUTS: "that is enough to undercut them, for a {bonus}-point bonus.",
    Kind.WRONG_LAY_OFF: "laying off {bad} that way leaves {more} deadwood at best, not {less}.",
    Kind.LAY_OFFS_TIE: "either way, you can finish with {left} deadwood.",
    Kind.NOTHING_FITS: "none of your cards fits their melds now.",
    Kind.GIN_WINS_THE_GAME: (
        "you need {need:point}: gin would win the game, while a knock averages {knock:point}."
    ),
    Kind.GIN_MAY_WIN_THE_GAME: (
        "you need {need:point}: gin could win the game, while a knock averages {knock:point}."
    ),
    Kind.KNOCK_MAY_WIN_THE_GAME: (
        "you need only {need:point} to win the game, and this knock averages {knock:point}."
    ),
    Kind.UNDERCUT_LOSES_THE_GAME: "they need {need:point}, so an undercut would lose you the game.",
    Kind.ANY_GIN_WINS_THE_GAME: "they need {need:point}, so any gin of theirs would end the game.",
    Kind.THEIR_GIN_WINS_THE_GAME: (
        "they need {need:point}. Discarding {bad} leaves {left} deadwood, "
        "enough for their gin to end the game."
    ),
    Kind.UNDER_THE_COUNT: (
        "they need {need:point}. Discard {good}, and even their gin falls short against your "
        "{less} deadwood. Discard {bad}, and against {more} it wins the game."
    ),
    Kind.NEED_LITTLE: "you need only {need:point}, so an early knock matters more than a big win.",
    Kind.AHEAD: (
        "you have {own:point} to their {theirs}, so a sure win matters more than a big one."
    ),
    Kind.BEHIND: "you have {own:point} to their {theirs}, so a small win does little for you.",
    Kind.SCORE_DECIDES: (
        "the score decides it: you have {own} to their {theirs}. "
        "At 0 to 0, {instead} would be better."
    ),
    Kind.SCORE_RAISES: "at {own} points to {theirs}, this matters more than it would at 0 to 0.",
    Kind.SCORE_LOWERS: "at {own} points to {theirs}, this matters less than it would at 0 to 0.",
    Kind.ENDING: "with the best move, {ending} {with_best} of the time, against {with_other}.",
    Kind.AVERAGES: "the best move averages {more:+point} this round, against {less:+}.",
    Kind.CHANCES: "your chance of winning the game falls from {high:exact} to {low:exact}.",
    Kind.NO_ONE_THING: "no one thing decides it.",
    Kind.ABOUT_EQUAL: "about as good as the coach's choice, so either is fine.",
    Kind.NO_CHOICE: "you both passed the face-up card, so there is no choice.",
}  # fmt: skip
_ENDINGS = {
    "gin": "you go gin",
    "knock": "you win by knocking",
    "undercut": "you undercut them",
    "their_gin": "they go gin",
    "their_knock": "they win by knocking",
    "their_undercut": "they undercut you",
}
_GIFTS = {"meld": "give you a meld", "knock": "let you knock", "go gin": "give you gin"}
_DOING = {
    Verb.PASS: "passing",
    Verb.DRAW: "drawing from the stock",
    Verb.TAKE: "taking from the pile",
    Verb.DISCARD: "discarding {bad}",
    Verb.KNOCK: "a knock that discards {bad}",
    Verb.BIG_GIN: "big gin",
}
_LABELS = {
    Verb.PASS: "Pass",
    Verb.DRAW: "Draw from the stock",
    Verb.BIG_GIN: "Go big gin",
    Verb.DONE: "Finish laying off",
}


def label(view: View, action: Action) -> str:
    """A legal action as an instruction: `Discard the 9♣`."""
    if action.verb is Verb.TAKE:
        return f"Take the {view.pile[-1].pretty}"
    if action.verb is Verb.DONE and not view.lay_offs:
        return "Lay off nothing"
    if action.card is None:
        return _LABELS[action.verb]
    card = action.card.pretty
    if action.verb is Verb.DISCARD:
        return f"Discard the {card}"
    if action.verb is Verb.LAY_OFF:
        return f"Lay off the {card}{_which_meld(view, action)}"
    shown = shown_layout(view, action)
    if shown.deadwood == 0:
        return f"Go gin, discarding the {card}"
    if action.melds is None:
        return f"Knock, discarding the {card}"
    melds = ", ".join(meld.pretty for meld in shown.melds)
    return f"Knock, discarding the {card} and showing {melds}"


def sentence(reason: Reason, unnamed: Card | None = None) -> str:
    """`unnamed` is called "another card", so as not to give a puzzle away."""
    facts = dict(reason.facts)
    if "ending" in facts:
        facts["ending"] = _ENDINGS[str(facts["ending"])]
    if "place" in facts:
        facts["place"] = "in the pile" if facts["place"] == "pile" else "in their hand"
    if "instead" in facts:
        facts["instead"] = _FACTS.format(_DOING[Verb(str(facts["instead"]))], **facts)
    text = _FACTS.format(SENTENCES[reason.kind], **facts)
    if unnamed and facts.get("good") == unnamed:
        name = f"the {unnamed.pretty}"
        text = text.replace(name, "another card", 1).replace(name, "that card")
    return re.sub(r"(?:^|(?<=\. ))[a-z]", lambda letter: letter[0].upper(), text)


def against(best: Action, tried: Action, reasons: Sequence[Reason], hide: bool = False) -> str:
    """Why the move that was tried is worse. It is named, and with `hide`, the best is not."""
    unnamed = best.card if hide and best.card != tried.card else None
    said = " ".join(sentence(reason, unnamed) for reason in reasons)
    is_even = tried == best or reasons[0].kind in (Kind.ABOUT_EQUAL, Kind.LAY_OFFS_TIE)
    if is_even or tried.card is None or (card := tried.card.pretty) in said:
        return said
    if tried.verb is not Verb.DISCARD:
        fault = "too soon" if best.verb is Verb.DISCARD else "not the best way"
        opening = f"Knocking with the {card} as your discard is {fault}."
    elif best.verb is Verb.DISCARD:
        opening = f"The {card} is better kept."
    else:
        opening = f"Discarding the {card} passes up the chance to end the round."
    return f"{opening} {said}"


def hint_text(view: View, best: Action, reasons: Sequence[Reason], twin: Action | None) -> str:
    """The move, its reasons, and any move that is about as good."""
    order, aside = f"{label(view, best)}.", [_as_good(view, best, twin)] if twin else []
    if twin and twin.verb is best.verb and any(r.kind is Kind.HIGHER_IS_AS_GOOD for r in reasons):
        aside = []
    may_knock = any(action.verb is Verb.KNOCK for action in view.legal_actions)
    if meld := _regrouped(view, best):
        # Otherwise the hint would seem to break a meld that the table shows.
        order = f"{order[:-1]}, and meld {meld.pretty} instead."
    elif best.verb is Verb.DISCARD and may_knock and not (twin and twin.verb is Verb.KNOCK):
        order = f"{order[:-1]}, and don't knock yet."
    said = [sentence(reason) for reason in reasons]
    own = view.pile[-1] if best.verb is Verb.TAKE else best.card
    if said and own and not meld:
        said[0] = re.sub(f"^The {own.pretty} ", "It ", said[0])
        said[0] = re.sub(f"^Discarding the {own.pretty} ", "That ", said[0])
    return " ".join([order, *said, *aside])


def listed(cards: Iterable[Card], joint: str = "and") -> str:
    """`7♥`, `7♥ and 8♥`, `7♥, 8♥ and 9♥`."""
    *first, last = (card.pretty for card in cards)
    return f"{', '.join(first)} {joint} {last}" if first else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if abs(count) == 1 else 's'}"


def percent(chance: float) -> str:
    """An estimate, which never claims to be certain."""
    whole = round(100 * chance)
    return "under 1%" if whole < 1 else "over 99%" if whole > 99 else f"{whole}%"


class _Facts(Formatter):
    """A fact's type, and the word after its colon, say how to write it."""

    def format_field(self, value: Any, spec: str) -> str:
        if isinstance(value, Card):
            return f"the {value.pretty}"
        if isinstance(value, Hand):
            return _cards(value, spec)
        if isinstance(value, float):
            return _chance(value, spec)
        if isinstance(value, int):
            return _number(value, spec)
        return _GIFTS[value] if spec == "gift" else str(value)


_FACTS = _Facts()


def _cards(cards: Hand, spec: str) -> str:
    count = len(cards)
    if spec == "n":
        return str(count or "none")
    if spec == "fewer" and count <= _MOST_LISTED // 2:
        return f"only the {listed(cards, 'or')}"
    if spec == "fewer":
        return f"only {counted(count, 'card')}"
    if spec == "only":
        return _number(count, "only")
    if spec == "count":
        return counted(count, "card")
    if spec == "or" and count > _MOST_LISTED:
        return f"any of {count} unseen cards"
    if spec == "are":
        return f"the {listed(cards)} {'is' if count == 1 else 'are'}"
    return f"the {listed(cards, spec)}" if spec else cards.pretty


def _chance(chance: float, spec: str) -> str:
    if spec == "exact":
        return f"{chance:.0%}" if 0.05 < chance < 0.95 else f"{chance:.1%}"
    *limit, figure = percent(chance).split()
    article = "an" if figure.startswith("8") or figure in ("11%", "18%") else "a"
    return " ".join([*limit, article, figure, "chance"]) if spec else percent(chance)


def _number(number: int, spec: str) -> str:
    if spec == "only":
        return f"only {number}" if number else "none"
    noun = spec.removeprefix("+")
    if noun == "possible meld" and not number:
        return f"no {noun}"
    text = counted(number, noun) if noun else str(number)
    return f"+{text}" if noun != spec and number > 0 else text.replace("-", "−")


def _as_good(view: View, best: Action, twin: Action) -> str:
    if twin.card and twin.verb is best.verb:
        return f"The {twin.card.pretty} is about as good."
    other = {
        Verb.PASS: "Passing",
        Verb.DRAW: "Drawing from the stock",
        Verb.DISCARD: "Playing on",
        Verb.KNOCK: "Knocking",
    }.get(twin.verb)
    return f"{other or f'Taking the {view.pile[-1].pretty}'} is about as good."


def _regrouped(view: View, action: Action) -> Hand:
    """The new meld, if the action discards from a meld that is shown, and regroups the rest."""
    if action.verb is not Verb.DISCARD or action.card is None:
        return Hand()
    shown, kept = best_layout(view.hand), best_layout(view.hand - action.card)
    fresh = (meld for meld in kept.melds if not any(len(meld & old) > 1 for old in shown.melds))
    return Hand() if action.card in shown.loose else next(fresh, Hand())


def _which_meld(view: View, action: Action) -> str:
    if sum(other.card == action.card for other in view.legal_actions) == 1:
        return ""
    melds = [extended(meld, view.lay_offs) for meld in view.shown_melds]
    meld = next(meld for meld in melds if action.onto and action.onto in meld)
    return f" on the {'run' if is_run(meld) else 'set'} {meld.pretty}"
