import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { shownName } from "../../features/invitations/names";
import { FORMATS } from "../../features/rules-picker/descriptions";
import { when } from "../../lib/days";
import { spelledCode } from "../../lib/router/links";
import type { OpenTable } from "../../lib/wire";
import { t } from "../../lib/words";
import { Face } from "../../ui/Face";
import { Mat, Shelf } from "../../ui/Mat";
import { useFirstFew } from "../../ui/useFirstFew";

export function progressOf({ scores, round: number, format }: OpenTable): string {
  if (!scores) return t("home-waiting");
  const [mine, theirs] = scores;
  const unequal = mine > theirs ? "ahead" : "behind";
  const standing = mine !== theirs ? unequal : mine ? "tied" : "start";
  return t(format === "round_robin" ? "home-game-standing" : "home-round-standing", {
    standing,
    number,
    mine,
    theirs,
  });
}

/** Its format, if it is a larger one, and its rules. */
export function labelsOf({ format, rules }: OpenTable): string[] {
  const larger = format !== "duel" && FORMATS[format];
  return larger ? [t(larger.label), t(rules)] : [t(rules)];
}

export function wordsFor(table: OpenTable): MatWords {
  const names = table.others.map(shownName);
  const labels = [...labelsOf(table), when(table.updatedAt)];
  if (table.hasOtherCopy) labels.push(t("home-other-copy"));
  return {
    title: table.scores
      ? t("home-game-with", { names })
      : t("home-table", { code: spelledCode(table.id) }),
    note: labels.join(" · "),
    foot: progressOf(table),
  };
}

type Pictured = Pick<OpenTable, "format" | "others" | "bots" | "scores">;

export function TableFaces({ table: { format, others, bots, scores } }: { table: Pictured }) {
  if (format === "duel") return <Face bot={bots[0]} name={shownName(others[0] ?? "")} />;
  return <FormatDiagram format={format} players={scores ? others.length + 1 : 4} />;
}

export interface MatWords {
  title: string;
  note: string;
  foot: string;
  mark?: string;
}

interface Props<Table> {
  tables: Table[];
  describe: (table: Table) => MatWords;
}

/** Two that would read alike are told apart by their codes. */
export function tableMats<Table extends OpenTable>(
  shown: Table[],
  { tables, describe }: Props<Table>,
) {
  const textOf = (table: Table) => Object.values(describe(table)).join();
  const texts = tables.map(textOf);
  return shown.map((table) => {
    const [words, text] = [describe(table), textOf(table)];
    if (texts.indexOf(text) < texts.lastIndexOf(text)) words.note += ` · ${spelledCode(table.id)}`;
    return (
      <Mat
        key={table.id}
        picture={<TableFaces table={table} />}
        href={`/t/${table.id}`}
        {...words}
      />
    );
  });
}

/** Unfinished games in which nobody waits for the player. */
export function Continue<Table extends OpenTable>(props: Props<Table>) {
  const { shown, more } = useFirstFew(props.tables);
  if (!shown.length) return null;
  return (
    <Shelf title={t("home-continue")} beside={more}>
      <div class="mats waiting-games">{tableMats(shown, props)}</div>
    </Shelf>
  );
}
