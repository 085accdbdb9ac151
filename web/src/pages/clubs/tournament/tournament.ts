// What every part of a tournament's page has to hand, and what can be read from its bulletin.

import { call, type Name, type Request } from "../../../lib/backend/api";
import type { FixtureView, TournamentBulletin, TournamentView } from "../../../lib/wire";
import type { ClubProps } from "../club";
import { isSettled } from "../pin-up/reading";

export interface TournamentProps extends ClubProps {
  view: TournamentView;
  refresh: () => void;
  /** Makes a call about this tournament, and then has the page look again. */
  act: <N extends Name>(name: N, request: Omit<Request<N>, "club" | "tournament">) => Promise<void>;
}

export interface OpeningProps extends TournamentProps {
  /** Opens one game's dialog. */
  onOpen: (fixture: FixtureView) => void;
}

export interface DialogProps extends TournamentProps {
  onClose: () => void;
}

export const acting =
  (about: Request<"tournaments.show">, refresh: () => void): TournamentProps["act"] =>
  async (name, request) => {
    await call(name, { ...about, ...request } as Request<typeof name>).finally(refresh);
  };

export const entrant = (bulletin: TournamentBulletin, member: number | undefined) =>
  bulletin.standings.find((each) => each.member === member);

export const nameOf = (bulletin: TournamentBulletin, member: number | undefined) =>
  entrant(bulletin, member)?.name ?? "";

export const present = (bulletin: TournamentBulletin) =>
  bulletin.standings.filter((each) => each.isCheckedIn).map((each) => each.member);

export const latest = (bulletin: TournamentBulletin) => bulletin.rounds.at(-1)?.fixtures ?? [];

export const isInKnockout = (bulletin: TournamentBulletin) => !!bulletin.rounds.at(-1)?.isKnockout;

export const isBye = (fixture: FixtureView) => fixture.table === null;

export const isAwaited = (fixture: FixtureView) => !isSettled(fixture);

export const opponentIn = (fixture: FixtureView, member: number) =>
  fixture.players.find((each) => each !== member);

export const fixtureOf = (bulletin: TournamentBulletin, member: number) =>
  latest(bulletin).find((each) => each.players.includes(member));

export const disputes = (bulletin: TournamentBulletin) =>
  bulletin.rounds.flatMap((round) => round.fixtures.filter((each) => each.isDisputed));

/** Who will play each other, or has a bye, if these two are paired by hand. */
export function leftOver(bulletin: TournamentBulletin, pair: number[]) {
  const others = ({ players, absent }: FixtureView) =>
    players.filter((each) => !pair.includes(each) && !absent.includes(each));
  const left = pair.flatMap((member) => fixtureOf(bulletin, member) ?? []).flatMap(others);
  const isSwiss = bulletin.plan.format !== "round_robin" && !isInKnockout(bulletin);
  const byes = isSwiss ? latest(bulletin).filter(isBye).flatMap(others) : [];
  const idle = byes.filter((each) => present(bulletin).includes(each));
  return left.length === 1 ? [...left, ...idle.slice(0, 1)] : left;
}

/** Two who have nobody to play, and have not met. */
export function couldPlayNow(bulletin: TournamentBulletin): [number, number] | undefined {
  if (bulletin.isOver || isInKnockout(bulletin) || !latest(bulletin).some(isAwaited)) return;
  const here = present(bulletin);
  const late = here.filter((member) => !fixtureOf(bulletin, member));
  const idle = latest(bulletin).flatMap(({ points, winner }) => (points || !winner ? [] : winner));
  const played = bulletin.rounds.flatMap((round) => round.fixtures);
  for (const one of bulletin.plan.format === "round_robin" ? late : [...late, ...idle]) {
    const met = played.flatMap(({ players }) => (players.includes(one) ? players : []));
    const isFit = (each: number) => each !== one && here.includes(each) && !met.includes(each);
    const other = [...idle, ...late].find(isFit);
    if (other && here.includes(one)) return [one, other];
  }
}

/** In a knockout, a newcomer can only take a bye's empty chair in its first round. */
export function takesLatecomers({ bulletin, nextPhase }: TournamentView) {
  if (!isInKnockout(bulletin)) return nextPhase !== null || latest(bulletin).some(isAwaited);
  return bulletin.rounds.length === 1 && latest(bulletin).some(isBye);
}
