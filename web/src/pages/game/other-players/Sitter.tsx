import { t } from "../../../lib/words";
import { playerName, type Snapshot, shortNameAt } from "../connection/snapshot";
import { isMissed } from "./absence";
import { SeatFace } from "./SeatFace";
import "./sitters.css";

interface Props {
  table: Snapshot;
  seat: number;
  /** Where several stand in a line, the most letters that a name may take. */
  letters?: number;
}

/** A face and a name, on the felt. */
export function Sitter({ table, seat, letters }: Props) {
  const sitter = table.seats[seat];
  if (!sitter) return null;
  const isBrief = letters !== undefined;
  const mark = isBrief
    ? sitter.resigned
      ? t(sitter.forfeited ? "company-out" : "company-resigned")
      : (sitter.stoodIn || isMissed(table, seat)) && t("company-away")
    : sitter.bot
      ? t("company-computer")
      : isMissed(table, seat) && t("company-away");
  return (
    <span class="sitter">
      <SeatFace table={table} seat={seat} />
      <bdi>
        {isBrief || mark ? shortNameAt(table, seat, letters ?? 12) : playerName(table, seat)}
      </bdi>
      {mark && <small> {mark}</small>}
      {isBrief && sitter.bot && <span class="unseen"> {t("company-is-computer")}</span>}
    </span>
  );
}
