// What the screen, the big screen and the printer all read from a tournament.

import type { Entrant, FixtureView, TournamentBulletin } from "../../../lib/wire";
import { dated, listed, t } from "../../../lib/words";

export const MOST_IN_CROSSTABLE = 16;

export function namesIn({ standings }: TournamentBulletin) {
  const names = new Map(standings.map((each) => [each.member, each.name]));
  return (member: number | undefined) => names.get(member ?? 0) ?? "";
}

export const isSettled = (fixture: FixtureView) =>
  fixture.table === null || !!fixture.points || fixture.absent.length > 0;

/** Until then everybody is equal, and places say nothing. */
export const hasResults = ({ rounds }: TournamentBulletin) =>
  rounds.some((round) => round.fixtures.some((each) => each.table !== null && isSettled(each)));

export const winnersOf = (bulletin: TournamentBulletin) =>
  bulletin.isOver ? bulletin.standings.filter((each) => each.place === 1 && each.wins > 0) : [];

export const byName = (a: { name: string }, b: { name: string }) =>
  a.name.localeCompare(b.name, undefined, { numeric: true });

/** Its name, or else its day. */
export const tournamentTitle = (name: string, startedAt: number) =>
  name || dated(new Date(startedAt * 1000), { weekday: "long", day: "numeric", month: "long" });

/** Of a knockout's round, by its games and byes. */
export function stageTitle(games: number) {
  if (games <= 1) return t("pin-up-final");
  if (games <= 2) return t("pin-up-semi-finals");
  if (games <= 4) return t("pin-up-quarter-finals");
  return t("pin-up-last", { players: 2 ** Math.ceil(Math.log2(2 * games)) });
}

function roundsBeforeKnockout({ plan, rounds, roundsExpected, ...rest }: TournamentBulletin) {
  const played = rounds.filter((each) => !each.isKnockout).length;
  if (plan.format === "knockout" || played < rounds.length || rest.isOver) return played;
  if (plan.format !== "swiss_knockout") return roundsExpected;
  const present = Math.max(2, rest.standings.filter((each) => each.isCheckedIn).length);
  return Math.max(played, roundsExpected - Math.ceil(Math.log2(Math.min(plan.top ?? 4, present))));
}

/** "Round 2 of 4", "Semi-finals", "Final". It counts from 1, and knows rounds to come too. */
export function roundTitle(bulletin: TournamentBulletin, round: number) {
  const rounds = roundsBeforeKnockout(bulletin);
  if (round <= rounds || !bulletin.plan.format.includes("knockout"))
    return t("pin-up-round-of", { round, rounds: Math.max(round, rounds) });
  const games = bulletin.rounds[round - 1]?.fixtures.length;
  return stageTitle(games ?? 2 ** (bulletin.roundsExpected - round));
}

/** Whatever the score does not say of a game. */
export function remarkOn(fixture: FixtureView, nameOf: (member: number) => string) {
  if (fixture.table === null) return t("pin-up-bye");
  if (fixture.isDisputed) return t("pin-up-disputed");
  const [absent, other] = fixture.absent;
  if (other) return t("pin-up-neither-came");
  return absent ? t("pin-up-did-not-come", { name: nameOf(absent) }) : "";
}

export const remarkAbout = (entrant: Entrant) =>
  listed(
    [
      ...(entrant.isCheckedIn ? [] : [t("pin-up-has-left")]),
      ...(entrant.byes ? [t("pin-up-byes", { byes: entrant.byes })] : []),
    ],
    "comma",
  );

/** How the standings are ordered, and what a bye is worth. */
export function orderOf({ plan, rounds, standings }: TournamentBulletin) {
  const isKnockout = plan.format === "knockout" || rounds.some((each) => each.isKnockout);
  const order = isKnockout ? t("pin-up-order-knockout") : t("pin-up-order");
  if (!standings.some((each) => each.byes)) return order;
  const bye = plan.format === "round_robin" ? t("pin-up-bye-is-nothing") : t("pin-up-bye-is-win");
  return `${order} ${bye}`;
}

export const hasCrosstable = (bulletin: TournamentBulletin) =>
  bulletin.standings.length <= MOST_IN_CROSSTABLE && hasResults(bulletin);

export interface Meeting {
  hasWon: boolean;
  /** Their own first. There are none if somebody did not come. */
  points?: [number, number];
}

/** The finished games of one player against another, in order. */
export function meetings({ rounds }: TournamentBulletin, one: number, other: number): Meeting[] {
  const isTheirs = ({ players }: FixtureView) =>
    one !== other && players.includes(one) && players.includes(other);
  return rounds
    .flatMap((round) => round.fixtures.filter(isTheirs).filter(isSettled))
    .map(({ players, points, winner }) => {
      const of = (member: number) => points?.[players.indexOf(member)] ?? 0;
      return { hasWon: winner === one, points: points ? [of(one), of(other)] : undefined };
    });
}

/** Its dash is not a hyphen, with which a spreadsheet would take it for a date. */
export const scoreOf = ({ hasWon, points }: Meeting) =>
  points?.join("–") ?? (hasWon ? t("pin-up-won-unplayed") : t("pin-up-lost-unplayed"));

export function crosstableNote({ rounds }: TournamentBulletin) {
  const hasNoShow = rounds.some((round) => round.fixtures.some((each) => each.absent.length));
  return t("pin-up-crosstable-note") + (hasNoShow ? ` ${t("pin-up-unplayed-note")}` : "");
}

/** Everybody in the latest round, in order of name. */
export function seatsOf(bulletin: TournamentBulletin) {
  const nameOf = namesIn(bulletin);
  const seats = bulletin.rounds.at(-1)?.fixtures.flatMap(({ table, players }) =>
    players.map((member, side) => ({
      member,
      name: nameOf(member),
      table,
      against: table ? nameOf(players[1 - side]) : t("pin-up-bye"),
    })),
  );
  return seats?.sort(byName) ?? [];
}

/** "3", or "3=" if it is shared. */
export function placeAt(rows: { place: number | null }[], at: number) {
  const place = rows[at]?.place ?? 0;
  const isShared = [rows[at - 1], rows[at + 1]].some((other) => other?.place === place);
  return isShared ? t("pin-up-shared-place", { place }) : String(place);
}
