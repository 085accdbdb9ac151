// A season in words, and as tables to print.

import type { SeasonBulletin, SeasonHeading } from "../../../lib/wire";
import { dated, t } from "../../../lib/words";
import type { Printout } from "../pin-up/printouts";

export const seasonTitle = ({ name, number }: Pick<SeasonHeading, "name" | "number">) =>
  name || t("season-numbered", { number });

export const wonBy = (names: string[]) => t("season-won-by", { names, count: names.length });

export const closedOn = (seconds: number) =>
  t("season-closed-on", { day: dated(new Date(seconds * 1000), { dateStyle: "long" }) });

export function seasonPrintouts({ standings, wins }: SeasonBulletin): Printout[] {
  const table: Printout = {
    title: t("season-table"),
    headings: [
      t("season-place"),
      t("common-player"),
      t("season-played"),
      t("season-won"),
      t("season-points-for"),
      t("season-points-against"),
    ],
    rows: standings.map((n) => [n.place, n.name, n.played, n.won, n.scored, n.conceded]),
    note: t("season-order"),
  };
  if (!wins) return [table];
  function between(one: number, other: number) {
    const [won = 0, lost = 0] = [wins?.[one]?.[other], wins?.[other]?.[one]];
    return won + lost ? t("season-won-lost", { won, lost }) : null;
  }
  const crosstable: Printout = {
    title: t("season-crosstable"),
    headings: [t("season-place"), t("common-player"), ...standings.map((each) => each.name)],
    rows: standings.map(({ place, name }, one) => [
      place,
      name,
      ...standings.map((_, other) => between(one, other)),
    ]),
    diagonal: 2,
    note: t("season-crosstable-note"),
  };
  return [table, crosstable];
}
