// What a duplicate's pages say alike, and its printouts.

import type {
  DuplicateBulletin,
  DuplicateResults,
  DuplicateStanding,
  ListedDuplicate,
} from "../../../lib/wire";
import { dated, say, t } from "../../../lib/words";
import type { Printout } from "../pin-up/printouts";

type Heading = Omit<ListedDuplicate, "own">;

export const duplicateTitle = ({ number }: Heading) => t("duplicate-numbered", { number });

export const against = ({ deals, opponentName }: Heading) =>
  t("duplicate-against", { deals, opponent: opponentName });

export function closing({ deadline, closedAt }: Heading) {
  const date = new Date(1000 * (closedAt ?? deadline));
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = { weekday: "short", day: "numeric", month: "short", year } as const;
  const time = { hour: "numeric", minute: "2-digit" } as const;
  const when = dated(date, { ...day, ...time }).replaceAll(" ", "\u00a0");
  return say(closedAt === null ? "duplicate-closes" : "duplicate-closed", { when });
}

const totalOf = ({ points }: DuplicateStanding) => points.reduce((a, b) => a + b, 0);

/** Those who finished a deal, best first. */
export const playersOf = ({ standings }: DuplicateResults, deal: number) =>
  standings
    .flatMap(({ member, name, points }) =>
      points.slice(deal, deal + 1).map((each) => ({ member, name, points: each })),
    )
    .sort((a, b) => b.points - a.points);

export function otherComputer({ opponentName, results }: DuplicateBulletin) {
  const names = results?.standings.filter((each) => each.metOtherComputer).map((each) => each.name);
  return names?.length ? [say("duplicate-other-computer", { opponent: opponentName, names })] : [];
}

export function duplicatePrintouts(bulletin: DuplicateBulletin): Printout[] {
  if (!bulletin.results) return [];
  const { standings, averages, fewestLost } = bulletin.results;
  const marking = fewestLost ? [] : [say("duplicate-marking")];
  return [
    {
      title: t("duplicate-standings"),
      headings: [
        ...[t("duplicate-place"), t("common-player"), t("duplicate-deals-played")],
        ...[t("duplicate-lead"), t("duplicate-points"), t("duplicate-points-lost")],
      ],
      rows: standings.map((each) => [
        ...[each.place, each.name, each.points.length],
        ...(each.place ? [each.lead, totalOf(each), each.pointsLost] : [null, null, null]),
      ]),
      note: t([say("duplicate-order"), ...otherComputer(bulletin), ...marking]),
    },
    {
      title: t("duplicate-deal-by-deal"),
      headings: [
        t("common-player"),
        ...averages.map((_, deal) => t("duplicate-deal", { number: deal + 1 })),
      ],
      rows: [
        ...standings.map((each) => [each.name, ...averages.map((_, n) => each.points[n] ?? null)]),
        [t("duplicate-average"), ...averages],
      ],
    },
  ];
}
