import { FORMATS } from "../../../features/rules-picker/descriptions";
import type { Snapshot } from "../connection/snapshot";

export function RulesInForce({ table, open = false }: { table: Snapshot; open?: boolean }) {
  const format = table.format === "duel" ? undefined : FORMATS[table.format];
  return (
    <details class="rules-in-force" open={open}>
      <summary>{table.rules.name} rules</summary>
      <ul>
        {format && <li>{`${format.label}: ${format.note}`}</li>}
        {table.rules.words.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
        {table.clock && <li>After {table.clock} seconds, the computer makes your move for you.</li>}
      </ul>
    </details>
  );
}
