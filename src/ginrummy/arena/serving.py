"""One of our bots as an engine, for somebody else's arena."""

from dataclasses import replace
from typing import BinaryIO

from ginrummy.arena import protocol
from ginrummy.bots.base import Bot
from ginrummy.errors import GinRummyError
from ginrummy.melds.layouts import deadwood
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import View


def serve(bot: Bot, requests: BinaryIO, replies: BinaryIO) -> None:
    """Answer each request until there are no more. A bad one gets an error, and we carry on."""
    while line := requests.readline(protocol.LONGEST_MESSAGE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):  # Skip what is left of an oversized line.
            rest = requests.readline(protocol.LONGEST_MESSAGE)
        if line.strip():
            replies.write(protocol.encode(answer(bot, line)))
            replies.flush()


def answer(bot: Bot, line: bytes) -> protocol.Message:
    try:
        view, spellings = protocol.read_request(protocol.decode(line))
        choice = bot.choose(view)
        action = Action.parse(choice) if isinstance(choice, str) else choice
    except GinRummyError as error:
        return {"error": str(error)}
    if replace(action, melds=None) not in spellings:
        action = _next_best(view, action)
    return protocol.write_reply(action, spellings)


def _next_best(view: View, wanted: Action) -> Action:
    """An arena with stricter rules than ours may not offer the bot's choice."""

    def cost(action: Action) -> tuple[int, bool]:
        left = deadwood(view.hand - action.card if action.card else view.hand)
        return left, action.verb is not (wanted.verb if left else Verb.KNOCK)

    return min(view.legal_actions, key=cost)
