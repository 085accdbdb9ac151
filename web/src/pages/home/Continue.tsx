import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { FORMATS } from "../../features/rules-picker/descriptions";
import { useCall } from "../../lib/backend/api";
import { when } from "../../lib/days";
import { spelledCode } from "../../lib/router/links";
import { visitedTables } from "../../lib/storage";
import { listed } from "../../lib/text";
import { useHasLasted } from "../../lib/timing";
import type { OpenTable } from "../../lib/wire";
import { Face } from "../../ui/Face";
import { Mat, Shelf } from "../../ui/Mat";
import { useFirstFew } from "../../ui/useFirstFew";

function standing({ scores, round, format }: OpenTable): string {
  if (!scores) return "Waiting for players";
  const [mine, theirs] = scores;
  const stage = `${format === "round_robin" ? "Game" : "Round"} ${round}`;
  if (mine === theirs) return `${stage}: ${mine ? `tied at ${mine}` : "no score yet"}`;
  return `${stage}: you ${mine > theirs ? "lead" : "trail"}, ${mine} to ${theirs}`;
}

function wordsFor(table: OpenTable) {
  const { others, format, rules } = table;
  const facts = [format !== "duel" && FORMATS[format]?.label, rules, when(table.updatedAt)];
  if (table.hasOtherCopy) facts.push("Also played on another device");
  return {
    title: table.scores ? `With ${listed(others)}` : `Table ${spelledCode(table.id)}`,
    note: facts.filter(Boolean).join(" · "),
    foot: standing(table),
  };
}

function TableFaces({ table: { format, others, bots, scores } }: { table: OpenTable }) {
  if (format === "duel") return <Face bot={bots[0]} name={others[0]} />;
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
        Looking for your games…
      </p>
    );
  }
  if (!tables.length) return null;
  const hasTwin = (table: OpenTable) =>
    tables.some((other) => other !== table && textOf(other) === textOf(table));
  const textOf = (table: OpenTable) => Object.values(wordsFor(table)).join();
  return (
    <Shelf title="Continue" beside={more}>
      <div class="mats">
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
