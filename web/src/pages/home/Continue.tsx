import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { shownName } from "../../features/invitations/names";
import { FORMATS } from "../../features/rules-picker/descriptions";
import { useCall } from "../../lib/backend/api";
import { when } from "../../lib/days";
import { spelledCode } from "../../lib/router/links";
import { visitedTables } from "../../lib/storage";
import { useHasLasted } from "../../lib/timing";
import type { OpenTable } from "../../lib/wire";
import { t } from "../../lib/words";
import { Face } from "../../ui/Face";
import { Mat, Shelf } from "../../ui/Mat";
import { useFirstFew } from "../../ui/useFirstFew";

function progressOf({ scores, round: number, format }: OpenTable): string {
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

function wordsFor(table: OpenTable) {
  const { format, rules } = table;
  const names = table.others.map(shownName);
  const larger = format !== "duel" && FORMATS[format];
  const labels = [larger && t(larger.label), t(rules), when(table.updatedAt)];
  if (table.hasOtherCopy) labels.push(t("home-other-copy"));
  return {
    title: table.scores
      ? t("home-game-with", { names })
      : t("home-table", { code: spelledCode(table.id) }),
    note: labels.filter(Boolean).join(" · "),
    foot: progressOf(table),
  };
}

function TableFaces({ table: { format, others, bots, scores } }: { table: OpenTable }) {
  if (format === "duel") return <Face bot={bots[0]} name={shownName(others[0] ?? "")} />;
  return <FormatDiagram format={format} players={scores ? others.length + 1 : 4} />;
}

/** The guest's unfinished games, but for a daily deal that the page shows itself. */
export function Continue({ butForDay }: { butForDay?: string }) {
  const { data, error } = useCall("tables.unfinished", {});
  const tables = (data ?? []).filter((table) => table.day !== butForDay);
  const { shown, more } = useFirstFew(tables);
  // The static site takes seconds to start, in which a game would seem to be lost.
  if (useHasLasted("asking", 400) && !data && !error && visitedTables().length) {
    return (
      <p class="mat-plain" role="status">
        {t("home-looking")}
      </p>
    );
  }
  if (!tables.length) return null;
  const hasTwin = (table: OpenTable) =>
    tables.some((other) => other !== table && textOf(other) === textOf(table));
  const textOf = (table: OpenTable) => Object.values(wordsFor(table)).join();
  return (
    <Shelf title={t("home-continue")} beside={more}>
      <div class="mats waiting-games">
        {shown.map((table) => {
          const words = wordsFor(table);
          if (hasTwin(table)) words.note += ` · ${spelledCode(table.id)}`;
          return (
            <Mat
              key={table.id}
              picture={<TableFaces table={table} />}
              href={`/t/${table.id}`}
              {...words}
            />
          );
        })}
      </div>
    </Shelf>
  );
}
