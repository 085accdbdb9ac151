import { FORMATS } from "../../../features/rules-picker/descriptions";
import { t } from "../../../lib/words";
import { Words } from "../../../ui/Words";
import { isInTournament, type Snapshot } from "../connection/snapshot";

export function RulesInForce({ table, open = false }: { table: Snapshot; open?: boolean }) {
  const format = table.format === "duel" ? undefined : FORMATS[table.format];
  // The first says when a game ends, but set deals are simply played through.
  const sentences = table.rules.words.slice(table.series ? 1 : 0);
  return (
    <details class="rules-in-force" open={open}>
      <summary>{t(table.rules.name)}</summary>
      <ul>
        {format && (
          <Words as="li" id="menu-format" facts={{ name: format.label, note: format.note }} />
        )}
        {sentences.map((sentence) => (
          <Words as="li" key={sentence.id} said={sentence} />
        ))}
        {table.clock && <li>{t("menu-clock", { seconds: table.clock })}</li>}
        {table.clock && table.strangers && <li>{t("menu-walking-off")}</li>}
        {isInTournament(table) && !table.slow && <li>{t("online-rule-walking-off")}</li>}
        {table.inClub?.endsAt && (
          <li>{t(table.slow ? "online-rule-time-slow" : "online-rule-time-live")}</li>
        )}
        {table.slow?.days && (
          <li>
            {t(table.seats.length === 2 ? "menu-limit" : "menu-limit-of-many", {
              days: table.slow.days,
            })}
          </li>
        )}
      </ul>
    </details>
  );
}
