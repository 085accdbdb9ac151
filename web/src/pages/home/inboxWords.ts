import { timeLeft } from "../../features/inbox/timeLeft";
import { shownName } from "../../features/invitations/names";
import { when } from "../../lib/days";
import type { InboxEnding, InboxGame } from "../../lib/wire";
import { t } from "../../lib/words";
import { labelsOf, type MatWords, progressOf, wordsFor } from "./Continue";

function paceOf({ slow }: InboxGame): string {
  if (!slow) return t("inbox-live");
  return slow.days ? t("inbox-slow-limit", { days: slow.days }) : t("inbox-slow");
}

export function gameWords(game: InboxGame, secondsSinceRead: number): MatWords {
  const { state, secondsLeft, slow } = game;
  const usual = wordsFor(game);
  const names = game.about.map(shownName);
  const name = names[0] ?? "";
  const terms = { note: labelsOf(game).join(" · "), foot: paceOf(game) };
  const copy = game.hasOtherCopy ? [t("home-other-copy")] : [];
  const inPlay = { ...usual, note: [progressOf(game), ...copy].join(" · ") };
  switch (state) {
    case "paired": {
      const note = t("inbox-paired-with", { names: game.others.map(shownName) });
      return { title: t("inbox-paired"), note, foot: paceOf(game) };
    }
    case "challenge":
      return { title: t("inbox-challenges-you", { name }), ...terms };
    case "rematch":
      return { title: t("inbox-wants-rematch", { name }), ...terms };
    case "your_turn": {
      const unlimited = slow ? "" : t("inbox-live");
      const foot = secondsLeft === null ? unlimited : timeLeft(secondsLeft - secondsSinceRead);
      return { ...inPlay, mark: t("inbox-your-turn"), foot };
    }
    case "overdue":
      return { ...inPlay, foot: t("inbox-overdue", { names, count: names.length }) };
    case "stood_in":
      return { ...inPlay, foot: t("inbox-computer-plays") };
    case "their_turn":
      return names.length ? { ...inPlay, foot: t("inbox-waiting-for", { names }) } : usual;
    case "unanswered":
      return { ...usual, note: terms.foot, foot: t("inbox-waiting-to-accept", { names }) };
    case "learning":
      return { ...usual, foot: t("inbox-seat-kept") };
    case "learner":
      return { ...usual, foot: t("inbox-learner", { names, count: names.length }) };
    case "looking":
      return { title: t("inbox-anyone"), note: paceOf(game), foot: t("inbox-looking") };
    case "free_seat":
      return game.format === "duel" ? { ...usual, foot: t("inbox-nobody-joined") } : usual;
    case "computer":
      return usual;
  }
}

function outcomeOf({ won, others, winners }: InboxEnding): string {
  const names = (won ? others.filter((name) => !winners.includes(name)) : winners).map(shownName);
  if (names.length) return t(won ? "inbox-you-beat" : "inbox-they-won", { names });
  return t(won === false ? "inbox-you-are-out" : "inbox-ended", { names: others.map(shownName) });
}

export function endingWords(ending: InboxEnding): MatWords {
  const { cause, by, scores, isRematch } = ending;
  const [name, you] = [shownName(by ?? ""), by === null];
  const foot = when(ending.endedAt);
  switch (cause) {
    case "declined":
      return {
        title: t("inbox-declined", { name }),
        note: t("inbox-called-off", { isRematch }),
        foot,
      };
    case "lapsed":
      if (!ending.others.length)
        return { title: t("inbox-nobody-found"), note: t("inbox-search-ended"), foot };
      return {
        title: t("inbox-lapsed", { names: ending.others.map(shownName) }),
        note: t("inbox-called-off", { isRematch }),
        foot,
      };
    case "closed":
      return {
        title: t("inbox-closed", { name }),
        note: t("inbox-called-off", { isRematch }),
        foot,
      };
    case "ruled":
      return { title: outcomeOf(ending), note: t("inbox-ruled"), foot };
    case "resigned":
      return { title: outcomeOf(ending), note: t("inbox-resigned", { name }), foot };
    case "timed_out":
      return { title: outcomeOf(ending), note: t("inbox-timed-out", { name, you }), foot };
    case "left":
      return { title: outcomeOf(ending), note: t("inbox-left", { name, you }), foot };
    case "played_out": {
      const note = t("inbox-score", { high: Math.max(...scores), low: Math.min(...scores) });
      return { title: outcomeOf(ending), note, foot };
    }
  }
}
