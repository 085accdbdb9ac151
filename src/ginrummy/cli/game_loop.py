"""One person against one bot, a typed line at a time."""

import sys
from contextlib import suppress
from datetime import date

from rich.rule import Rule

from ginrummy.bots.registry import bot_for
from ginrummy.cli import table_report as report
from ginrummy.cli.table_report import YOU
from ginrummy.cli.terminal import console, facts, sentence
from ginrummy.cli.typed_moves import HELP, choices, read_move
from ginrummy.coach import Coach, styles_of
from ginrummy.engine import Engine
from ginrummy.errors import GinRummyError, UnknownMoveError
from ginrummy.rules.game import Game
from ginrummy.rules.records.record import Record, bot_tags
from ginrummy.rules.round import View
from ginrummy.rules.wording import rules_in_words, rules_name


class Sitting:
    """`game` is always the game so far, so that it can be saved however the sitting ends."""

    def __init__(self, game: Game, level: str) -> None:
        self._coach = Coach(Engine())
        self.game, self._bot = game, bot_for(self._coach.engine, level)
        self._level = level.strip().lower()
        self._opponent = self._level.capitalize()
        self._out = console()

    def play(self) -> None:
        """Play until the game ends, the person quits, or the input does."""
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  Importing it gives `input` line editing.
        rules = self.game.rules
        self._say(f"You against {self._opponent}. {rules_name(rules)}.", "bold")
        self._say(f"{rules_in_words(rules)[0]} Type h for a hint, ? for help, or q to quit.")
        try:
            self._play_round()
            while not self.game.is_over:
                self._ask("Enter for the next round")
                self.game = self.game.deal()
                self._play_round()
        except EOFError:
            self._say("\nYou left the game.")
        except KeyboardInterrupt:
            self._out.print()  # So that the shell's prompt starts its own line.
            raise
        else:
            winner = "You win" if self.game.winner == YOU else f"{self._opponent} wins"
            self._say(f"\n{winner} the game.", "bold")

    def record(self) -> Record:
        tags = {"date": date.today().isoformat(), **bot_tags((None, self._level))}
        return Record(self.game, ("You", self._opponent), tags)

    def _play_round(self) -> None:
        self._out.print()
        self._out.print(Rule(f"Round {len(self.game.rounds)}", align="left", style="dim"))
        self._say(report.opening(self.game.view(YOU), self._opponent))
        while not (played := self.game.round).is_over:
            if played.turn == YOU:
                self._take_turn(played.view(YOU))
            else:
                self.game = self.game.apply(self._bot.choose(played.view(played.turn))).defended()
        self._tell_news(played.view(YOU))
        self._out.print(report.ending(played.view(YOU), self._opponent))
        self._say(report.score(self.game.sheet, self._opponent))

    def _take_turn(self, view: View) -> None:
        self._tell_news(view)
        self._out.print(report.position(view))
        while True:
            typed = self._ask(choices(view))
            try:
                if typed in ("h", "hint"):
                    self._give_hint(view)
                elif typed:
                    self.game = self.game.apply(read_move(typed, view)).defended()
                    return
            except GinRummyError as error:
                more = " Type ? for help." if isinstance(error, UnknownMoveError) else ""
                self._say(f"{error}{more}", "yellow")

    def _ask(self, prompt: str) -> str:
        """The next line that is not one of the words that work everywhere."""
        while True:
            typed = " ".join(input(f"{prompt}> ").lower().split())
            if typed in ("q", "quit", "exit"):
                raise EOFError
            if typed in ("?", "help"):
                self._out.print(facts(*HELP))
            elif typed in ("r", "rules"):
                self._say("\n".join(map(str, rules_in_words(self.game.rules))))
            else:
                return typed

    def _give_hint(self, view: View) -> None:
        styles = styles_of((None, self._level), [((0, 1), self.game.round)], 0)
        self._say(self._coach.hint(view, styles[1 - YOU]).text, "cyan")

    def _tell_news(self, view: View) -> None:
        self._out.print()
        if news := report.news(view, self._opponent):
            self._out.print(news)

    def _say(self, text: str, style: str = "") -> None:
        self._out.print(sentence(text, style))
