// Which game of which club a pad is for, and what it has to tell that club.

import { call } from "../../lib/backend/api";
import { sameName, shortName } from "../../lib/names";
import type { ClubView, PadClubGame, PadSetting, ShownPad } from "../../lib/wire";
import { Refusal, say } from "../../lib/words";

const MOST_NAME_LENGTH = 20;
/** Begins the id of a game that was sent from an ordinary pad. */
const OF_A_PAD = "pad-";

export function gameInAddress(search: string): PadClubGame | null {
  const query = new URLSearchParams(search);
  const [club, game] = [query.get("club"), query.get("game")];
  // What cannot be read is nobody's number, and is refused as that.
  const [, first, second] = /^(\d{1,9}),(\d{1,9})$/.exec(query.get("players") ?? "") ?? [];
  return club && game ? { club, game, players: [Number(first), Number(second)] } : null;
}

const arePair = (some: readonly number[], others: readonly number[]) =>
  [...some].sort().join() === [...others].sort().join();

export const isSameGame = (one: PadClubGame, other?: PadClubGame | null) =>
  one.club === other?.club && one.game === other.game && arePair(one.players, other.players);

export const tournamentOf = ({ game }: PadClubGame) => Number(/^(\d+)\./.exec(game)?.[1]) || null;

/** Sending a pad twice, from any device, makes one result. */
export const idOfGame = (pad: ShownPad) => OF_A_PAD + pad.id;

/** For playing again: another game of the season, or an ordinary one. A tournament has none. */
export function nextGame(game: PadClubGame | null | undefined, id: string) {
  if (!game || game.game.startsWith(OF_A_PAD)) return undefined;
  return tournamentOf(game) ? null : { ...game, game: id };
}

/** Refuses now what the club would refuse only after the whole game. */
export function checkedMembers(club: ClubView, players: readonly number[]) {
  const members = club.members.filter(({ number, isGone }) => players.includes(number) && !isGone);
  if (club.isClosed) throw new Refusal(say("pad-club-closed"));
  if (members.length < 2) throw new Refusal(say("pad-club-no-such-players"));
  if (!club.isOrganiser && !players.includes(club.me))
    throw new Refusal(say("pad-club-players-only"));
  return members.sort((a, b) => players.indexOf(a.number) - players.indexOf(b.number));
}

async function rulesFor(game: PadClubGame, club: ClubView) {
  const tournament = tournamentOf(game);
  if (!tournament) return club.rules;
  const { rules, bulletin } = await call("tournaments.show", { club: club.id, tournament });
  const pairings = bulletin.rounds.flatMap((round) => round.fixtures);
  if (pairings.some((each) => each.game === game.game && arePair(each.players, game.players)))
    return rules;
  throw new Refusal(say("pad-club-not-paired"));
}

export async function settingFor(game: PadClubGame): Promise<PadSetting> {
  const club = await call("clubs.show", { club: game.club });
  const whole = checkedMembers(club, game.players).map(({ name }) => name);
  const names = whole.map((name, player) => {
    const short = shortName(
      name,
      MOST_NAME_LENGTH,
      whole.filter((_, other) => other !== player),
    );
    return [...short].slice(0, MOST_NAME_LENGTH).join("");
  });
  return { names, format: "duel", ...(await rulesFor(game, club)) };
}

/** The points that the club should have, if it is time for any. */
export function resultOf({ scores, isTimeCalled, isRestored }: ShownPad) {
  const { result, winners } = scores;
  const isDue = !isRestored && (winners.length > 0 || isTimeCalled);
  return isDue && result && result[0] !== result[1] ? result : null;
}

/** The member whom a pad's name can only mean: by the whole name, or else by the first. */
export function memberCalled(name: string, { members }: Pick<ClubView, "members">) {
  const typed = sameName(name);
  const likely = members.filter(
    (each) => !each.isGone && `${sameName(each.name)} `.startsWith(`${typed} `),
  );
  const exact = likely.filter((each) => sameName(each.name) === typed);
  const [only, another] = exact.length ? exact : likely;
  return only && !another ? only.number : null;
}
