// A list of names on its way into a club, and what must be asked about it first.

import { sameName } from "../../../lib/names";
import type { MemberView } from "../../../lib/wire";

/** `roster/places.py` holds the limit. */
export const MOST_NAME_LENGTH = 40;

export interface Listed {
  key: number;
  name: string;
  /** The member that the organiser has said this is. */
  member?: number;
  /** Whether they have said that it is not the person whom it looks like. */
  isOther?: boolean;
}

export type Doubt =
  { kind: "known"; member: MemberView } | { kind: "twice" | "long" | "tell-apart" };

/** "Ann" may be "Ann Smith", but "Ann Lee" is not. */
function mayBeOne(one: string, other: string) {
  return one.startsWith(`${other} `) && !other.includes(" ");
}

/** For each row, what stands in the way of adding it. */
export function doubtsAbout(rows: Listed[], members: MemberView[]): (Doubt | undefined)[] {
  const known = new Map(members.map((each) => [sameName(each.name), each]));
  const names = rows.map((row) => sameName(row.name));
  const unmatched = [...known].filter(
    ([name, { isGone, number }]) =>
      !isGone && !names.includes(name) && !rows.some((row) => row.member === number),
  );
  return rows.map((row, at) => {
    const name = names[at] ?? "";
    if (row.member || !name) return undefined;
    if ([...name].length > MOST_NAME_LENGTH) return { kind: "long" };
    const isRepeat = names.indexOf(name) < at;
    if (row.isOther) return isRepeat || known.has(name) ? { kind: "tell-apart" } : undefined;
    if (isRepeat) return { kind: "twice" };
    const alike = unmatched.find(([other]) => mayBeOne(name, other) || mayBeOne(other, name));
    const member = known.get(name) ?? alike?.[1];
    return member && { kind: "known", member };
  });
}

/** A few names from each way of reading a list, which show how it differs from the rest. */
export function samplesOf(readings: string[][], most = 4): string[][] {
  const isInAll = (name: string) => readings.every((each) => each.includes(name));
  return readings.map((names) => {
    const telling = names.filter((name) => !isInAll(name));
    return (telling.length ? telling : names).slice(0, most);
  });
}
