"""Rounds played in OpenSpiel, replayed through our rules: do moves and scores agree?

Every round must agree in its legal moves at each turn and in its score, or else meet one of the
rule differences named here. Anything else is a disagreement, and the exit code is then 1.
Run: uv run --group bench python benchmarks/openspiel_check.py [ROUNDS] [--cases FILE]
"""

import argparse
import json
import random
import sys
from collections import Counter
from pathlib import Path

import pyspiel
from pyspiel import gin_rummy as theirs

from ginrummy import Action, Card, Hand, IllegalMoveError, Round
from ginrummy.cards import DECK
from ginrummy.errors import ThrowBackError
from ginrummy.melds.lay_offs import extended
from ginrummy.melds.layouts import best_discard, best_layout, deadwood, is_run
from ginrummy.rules.actions import DISCARDS, DONE, DRAW, PASS, TAKE, Verb
from ginrummy.rules.round import MOST_TAKES_IN_A_ROW

RULES = "competition,tie_undercuts=false"
GAME = pyspiel.load_game("gin_rummy")
BOTS = [pyspiel.make_simple_gin_rummy_bot(GAME.get_parameters(), seat) for seat in (0, 1)]
UTILS = theirs.GinRummyUtils(13, 4, 10)
CARDS = [Card.parse(UTILS.card_string(number)) for number in range(52)]
MELDS = UTILS.int_to_meld
MELD_NUMBERS = {frozenset(meld): number for number, meld in MELDS.items()}
MOVES = {number: DISCARDS[card] for number, card in enumerate(CARDS)} | {
    theirs.DRAW_UPCARD_ACTION: TAKE,
    theirs.DRAW_STOCK_ACTION: DRAW,
    theirs.PASS_ACTION: PASS,
}
ENDINGS = (theirs.KNOCK, theirs.LAYOFF)
# Chance alone hardly ever knocks, and nearly always throws a card back at some point. Their bot
# knocks as soon as it can, so it hardly ever goes gin or is undercut. The greedy player does both.
PLAYERS = (*["random"] * 2, *["random, never throwing back"] * 2, *["its bot"] * 3, *["greedy"] * 3)


class DifferenceError(Exception):
    """The round met a known difference between the rules."""


def play_theirs(players, luck):
    """The finished state, and each step's phase, action and legal actions. Chance has no phase."""
    state, steps = GAME.new_initial_state(), []
    for bot in BOTS:
        bot.restart()
    taken = None
    while not state.is_terminal():
        legal = state.legal_actions()
        phase = None if state.is_chance_node() else state.current_phase()
        if phase is None or players == "random":
            action = luck.choice(legal)
        elif players.startswith("random"):
            action = luck.choice([each for each in legal if each != taken] or legal)
        elif players == "its bot":
            action = BOTS[state.current_player()].step(state)
        else:
            action = greedy(state, legal, taken, luck)
        if action != theirs.KNOCK_ACTION:
            taken = state.upcard() if action == theirs.DRAW_UPCARD_ACTION else None
        steps.append((phase, action, legal))
        state.apply_action(action)
    return state, steps


def greedy(state, legal, taken, luck):
    """Cuts its deadwood, often puts off a knock, and then shows and lays off at random."""
    phase, held = state.current_phase(), state.hands()[state.current_player()]
    hand = Hand(CARDS[number] for number in held)
    if len(held) == 11:
        card = best_discard(hand, None if taken is None else CARDS[taken])
        wants_to_knock = luck.random() < 0.2 or deadwood(hand - card) == 0
        knocks = wants_to_knock and theirs.KNOCK_ACTION in legal
        if knocks:
            return theirs.KNOCK_ACTION
        # They may have allowed a knock that needs the card just taken to be thrown back.
        return CARDS.index(card) if CARDS.index(card) in legal else legal[0]
    if theirs.DRAW_UPCARD_ACTION in legal:
        top = CARDS[state.upcard()]
        return legal[0] if top not in best_layout(hand | top).loose else legal[-1]
    if phase == theirs.LAYOFF and state.finished_layoffs():
        best = UTILS.best_meld_group(held)
        return theirs.MELD_ACTION_BASE + MELD_NUMBERS[frozenset(best[0])] if best else legal[0]
    return luck.choice(legal)


def replay(state, steps):
    """Our round after the same deal and moves."""
    dealt = [CARDS[action] for phase, action, _ in steps if phase is None]
    played = Round.deal([*dealt, *(Hand(DECK) - Hand(dealt))], rules=RULES, dealer=1)
    for phase, action, legal in steps:
        if phase == theirs.WALL:
            assert played.is_over and len(played.stock) == 2, "only they are at the wall"
            if action == theirs.KNOCK_ACTION:
                raise DifferenceError("knocked with the last discard, at the wall")
        elif phase is not None and phase not in ENDINGS:
            if played.is_over:
                last = [move.verb for move in played.moves[-2 * MOST_TAKES_IN_A_ROW :: 2]]
                assert set(last) == {Verb.TAKE}, "our round ended first"
                raise DifferenceError("twenty takes in a row")
            check_legal_moves(played, legal)
            if action != theirs.KNOCK_ACTION:
                played = applied(played, MOVES[action])
    if any(state.knocked()):
        return shown_down(played, state, steps)
    if not played.is_over:
        takes = sum(action.verb is Verb.TAKE for action in played.actions)
        assert takes >= theirs.MAX_NUM_DRAW_UPCARD_ACTIONS, "their round ended first"
        raise DifferenceError("fifty takes in a round")
    return played


def check_legal_moves(played, legal):
    ours = set(played.legal_actions)
    knocks = {action for action in ours if action.verb is Verb.KNOCK}
    offered = {MOVES[action] for action in legal if action != theirs.KNOCK_ACTION}
    taken = played.moves[-1].card if played.actions[-1:] == (TAKE,) else None
    assert offered - {DISCARDS.get(taken)} == ours - knocks, "the legal moves differ"
    if knocks and theirs.KNOCK_ACTION not in legal:
        assert their_deadwood(played, min(knocks, key=str).card) <= 10, "only we allow a knock"
        raise DifferenceError("OpenSpiel overlooked a knock that its own count allows")
    if not knocks and theirs.KNOCK_ACTION in legal:
        assert taken and their_deadwood(played, taken) <= 10, "only they allow a knock"


def their_deadwood(played, thrown):
    return UTILS.min_deadwood([CARDS.index(card) for card in played.hands[played.turn] - thrown])


def applied(played, action):
    try:
        return played.apply(action)
    except ThrowBackError:
        raise DifferenceError("threw back the card just taken") from None


def shown_down(played, state, steps):
    knocker = state.knocked().index(True)
    thrown = next(CARDS[action] for phase, action, _ in steps if phase == theirs.KNOCK)
    melds = [Hand(CARDS[n] for n in MELDS[m]) for m in state.layed_melds()[knocker]]
    played = applied(played, Action(Verb.KNOCK, thrown, tuple(melds)))
    for card in (CARDS[number] for number in state.layoffs()):
        # Their lay-offs name no meld. A run is the safe one, since later cards may chain on it.
        fits = [
            meld
            for meld in sorted(melds, key=is_run, reverse=True)
            if is_run(grown := extended(meld, played.lay_offs) | card)
            or len({each.rank for each in grown}) == 1
        ]
        assert fits, "a lay-off fits no meld"
        played = played.apply(Action(Verb.LAY_OFF, card, onto=min(fits[0])))
    played = played if played.is_over else played.apply(DONE)
    showdown, defender = played.result.showdown, 1 - knocker
    assert showdown.knocker_deadwood == state.deadwood()[knocker], "the knocker's deadwood differs"
    if showdown.defender_deadwood < state.deadwood()[defender]:
        own = [n for meld in state.layed_melds()[defender] for n in MELDS[meld]]
        best = UTILS.min_deadwood([*own, *state.hands()[defender]])
        assert showdown.defender_deadwood == best, "the defender's deadwood differs"
        raise DifferenceError("the defender melded less than was possible")
    return played


def verdict(state, steps):
    """What became of the round, and our replay of it if the two agree."""
    try:
        played = replay(state, steps)
        result = played.result
        won = -result.points if result.winner else result.points
        assert [won, -won] == state.returns(), f"we score {won}, and they {state.returns()[0]}"
    except DifferenceError as difference:
        return f"rules differ: {difference}", None
    except (AssertionError, IllegalMoveError) as error:
        return f"DISAGREE: {error}", None
    is_tie = result.kind == "knock" and not result.points
    return f"agree: {'tie' if is_tie else result.kind}", played


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=10_000)
    parser.add_argument("--cases", type=Path, help="write one round of each kind here, for tests")
    options = parser.parse_args()
    counts, cases = Counter(), []
    for seed in range(options.rounds):
        players = PLAYERS[seed % len(PLAYERS)]
        state, steps = play_theirs(players, random.Random(seed))
        outcome, played = verdict(state, steps)
        counts[players, outcome] += 1
        if played and counts[players, outcome] == 1:
            deck, actions = " ".join(map(str, played.deck)), list(map(str, played.actions))
            cases.append(
                {"rules": RULES, "deck": deck, "actions": actions, "returns": state.returns()}
            )
    for (players, outcome), count in sorted(counts.items()):
        print(f"{count:6,}  {players:48}{outcome}")
    if options.cases:
        options.cases.write_text("".join(json.dumps(case) + "\n" for case in cases))
    sys.exit(any(outcome.startswith("DISAGREE") for _, outcome in counts))


if __name__ == "__main__":
    main()
