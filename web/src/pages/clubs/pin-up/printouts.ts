import type { FixtureView, TournamentBulletin } from "../../../lib/wire";
import { listed, t } from "../../../lib/words";
import * as read from "./reading";

export { roundTitle, tournamentTitle } from "./reading";

export type Cell = string | number | null;

/** A table that can be printed, or saved for a spreadsheet. Its words are the reader's already. */
export interface Printout {
  title: string;
  headings: string[];
  /** Give a number as a number, and write a score with an en dash: "3–1". */
  rows: Cell[][];
  /** It is printed, and left out of a spreadsheet. */
  note?: string;
  /** The columns, from 0, whose numbers are printed with a plus or a minus. */
  signed?: number[];
  /** For a table of everybody against everybody: the column in which the first row meets itself. */
  diagonal?: number;
}

function standings(bulletin: TournamentBulletin): Printout {
  return {
    title: t("pin-up-standings"),
    headings: [
      t("pin-up-place"),
      t("common-player"),
      t("pin-up-wins"),
      t("pin-up-losses"),
      t("pin-up-margin"),
      t("pin-up-opponents-wins"),
      t("pin-up-remark"),
    ],
    rows: bulletin.standings.map((each) => [
      each.place,
      each.name,
      each.wins,
      each.losses,
      each.margin,
      each.opponentsWins,
      read.remarkAbout(each),
    ]),
    signed: [4],
    note: read.orderOf(bulletin),
  };
}

function games(bulletin: TournamentBulletin, fixtures: FixtureView[]) {
  const nameOf = read.namesIn(bulletin);
  return fixtures.map((each): Cell[] => [
    each.table,
    ...[0, 1].flatMap((side) => [nameOf(each.players[side]), each.points?.[side] ?? null]),
    read.remarkOn(each, nameOf),
  ]);
}

const gameHeadings = () => [
  t("pin-up-table"),
  t("common-player"),
  t("pin-up-points"),
  t("pin-up-opponent"),
  t("pin-up-opponents-points"),
  t("pin-up-remark"),
];

function pairings(bulletin: TournamentBulletin): Printout {
  return {
    title: t("pin-up-pairings-of", { round: read.roundTitle(bulletin, bulletin.rounds.length) }),
    headings: gameHeadings(),
    rows: games(bulletin, bulletin.rounds.at(-1)?.fixtures ?? []),
  };
}

function everyRound(bulletin: TournamentBulletin): Printout {
  return {
    title: t("pin-up-every-round"),
    headings: [t("pin-up-round"), ...gameHeadings()],
    rows: bulletin.rounds.flatMap(({ fixtures }, at) =>
      games(bulletin, fixtures).map((row) => [at + 1, ...row]),
    ),
  };
}

function seats(bulletin: TournamentBulletin): Printout {
  return {
    title: t("pin-up-seats"),
    headings: [t("common-player"), t("pin-up-table"), t("pin-up-opponent")],
    rows: read.seatsOf(bulletin).map((each) => [each.name, each.table, each.against]),
    note: read.roundTitle(bulletin, bulletin.rounds.length),
  };
}

function crosstable(bulletin: TournamentBulletin): Printout {
  const all = bulletin.standings;
  const scores = (one: number, other: number) =>
    listed(read.meetings(bulletin, one, other).map(read.scoreOf), "comma");
  return {
    title: t("pin-up-crosstable"),
    headings: [t("pin-up-place"), t("common-player"), ...all.map((each) => each.name)],
    rows: all.map(({ place, name, member }) => [
      place,
      name,
      ...all.map((other) => scores(member, other.member)),
    ]),
    diagonal: 2,
    note: read.crosstableNote(bulletin),
  };
}

/** Those that have something to say by now. */
export function tournamentPrintouts(bulletin: TournamentBulletin): Printout[] {
  const { rounds, isOver } = bulletin;
  const isLarge = bulletin.standings.length > read.MOST_IN_CROSSTABLE;
  const makers = [
    read.hasResults(bulletin) && standings,
    rounds.length > 0 && (!isOver || rounds.length === 1) && pairings,
    rounds.length > 0 && !isOver && isLarge && seats,
    read.hasCrosstable(bulletin) && crosstable,
    rounds.length > 1 && everyRound,
  ];
  return makers.flatMap((make) => (make ? make(bulletin) : []));
}
