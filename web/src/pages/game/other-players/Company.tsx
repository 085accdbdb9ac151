import { t } from "../../../lib/words";
import { partnersOf, type Snapshot } from "../connection/snapshot";
import { lineOf, opponentOf } from "../score-sheet/netted";
import { Sitter } from "./Sitter";

/** At a larger table: one's partners and their opponents, or whoever is not in the round on show. */
export function Company({ table }: { table: Snapshot }) {
  const { board, format, you } = table;
  if (!board || table.seats.length === 2) return null;
  const partners = partnersOf(table);
  const others =
    format === "partnership" && partners.length
      ? partners.flatMap((partner) => opponentOf(table, partner, lineOf(table, board.number)))
      : [...table.seats.keys()].filter(
          (seat) => seat !== you && !partners.includes(seat) && !board.players.includes(seat),
        );
  const count = partners.length + others.length;
  const isCrowd = count > 2;
  const letters = count === 1 ? 20 : isCrowd ? 9 : 12;
  const group = (label: string, seats: number[], look = "") =>
    seats.length > 0 && (
      <span class={look}>
        <span class="company-label">{label} </span>
        {seats.map((seat) => (
          <Sitter key={seat} table={table} seat={seat} letters={letters} />
        ))}
      </span>
    );
  const isOneBoard = format === "cutthroat" || format === "chouette";
  return (
    <p class={`abreast strip company ${partners.length > 3 ? "many" : ""}`}>
      {group(t("company-partners", { count: partners.length }), partners)}
      {group(
        isOneBoard
          ? t("company-sitting-out")
          : t(partners.length ? "company-against" : "company-also-here", { count: others.length }),
        others,
        isCrowd ? (partners.length ? "wide-only" : "many") : "",
      )}
    </p>
  );
}
