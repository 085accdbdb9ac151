import { when } from "../../../lib/days";
import type { ResultRow } from "../../../lib/wire";
import { formatted, t } from "../../../lib/words";
import { Icon } from "../../../ui/Icon";
import { type ClubProps, nameIn } from "../club";
import type { Played } from "./scores";
import "./results.css";

interface Props extends ClubProps {
  row: Played & Partial<ResultRow>;
  /** Why it needs the member. */
  mark?: string;
  onClick: () => void;
}

/** One game in a list: the winner above the loser. */
export function ResultLine({ club, row, mark, onClick }: Props) {
  const sides = row.points[1] > row.points[0] ? ([1, 0] as const) : ([0, 1] as const);
  const tag = row.isDisputed ? t("result-mark-disputed") : mark;
  return (
    <button
      type="button"
      class={row.isStruckOut ? "result-line struck-out" : "result-line"}
      onClick={onClick}
    >
      {sides.map((side) => (
        <span key={side} class="abreast apart">
          <bdi>{nameIn(club, row.players[side])}</bdi> <b>{formatted(row.points[side])}</b>{" "}
        </span>
      ))}
      <small class="row">
        {tag && <strong class={row.isDisputed ? "disputed" : undefined}>{tag}</strong>}{" "}
        {row.isStruckOut && <span>{t("result-mark-struck-out")}</span>}{" "}
        {row.isOnline && <span>{t("result-mark-online")}</span>} {when(row.playedAt)}
      </small>
      <Icon name="next" />
    </button>
  );
}
