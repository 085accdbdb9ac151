import { useEffect } from "preact/hooks";
import { backend } from "#backend";
import { useCall } from "../../../lib/backend/api";
import { navigate } from "../../../lib/router/router";
import type { Series } from "../../../lib/wire";
import { signed, t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { backToDuplicate } from "../club/words";
import { nameAt, type Snapshot } from "../connection/snapshot";

interface Props {
  table: Snapshot;
  series: Series;
  onClose: () => void;
}

function comparison(own: number, toBeat: number, name?: string | null): string {
  if (name && own === toBeat) return t("answers-tie-with", { name });
  if (name) return t(own > toBeat ? "answers-you-beat" : "answers-did-better", { name });
  if (own === toBeat) return t("game-over-tie-with-friend");
  return t(own > toBeat ? "game-over-beat-friend" : "game-over-friend-better");
}

function ending(table: Snapshot): string {
  if (table.seats[0]?.forfeited) return t("duplicate-table-closed");
  if (!table.endedEarly) return t(table.club ? "duplicate-table-finished" : "game-over-last-round");
  if (table.you === 0) return t("game-over-series-you-resigned");
  return t("game-over-series-resigned", { name: nameAt(table, 0) });
}

function toDaily({ day }: Series) {
  if (day) return { label: t("game-over-back-to-daily"), href: `/daily?day=${day}` };
  return { label: t("game-over-try-daily"), href: "/daily" };
}

/** The end of a daily deal, of a friend's cards, or of a duplicate's. */
export function SeriesOver({ table, series, onClose }: Props) {
  const { day, kind, toBeat } = series;
  const isResult = kind === "daily" && table.you !== null;
  useEffect(() => void (isResult && navigate(`/daily?day=${day}`, { replace: true })), []);
  const isWatching = table.you === null;
  const mayAnswer = backend.isShared && kind === "sent_cards" && !isWatching;
  const told = useCall("card_answers.told", mayAnswer ? { code: table.code } : null);
  const sender = told.data;
  if (isResult || (mayAnswer && sender === undefined && !told.error)) return null;
  const [near = 0, far = 0] = table.sheet.scores;
  const own = near - far;
  const hasScore = table.sheet.lines.length > 0;
  const isPlayedOut = toBeat !== null && hasScore;
  const compared =
    isPlayedOut && (isWatching ? t("answers-watched") : comparison(own, toBeat, sender));
  return (
    <Dialog title={compared || ending(table)} onClose={onClose}>
      <p class="final-scores">
        <span class={isPlayedOut && own >= toBeat ? "winner" : ""}>
          <b>{hasScore ? signed(own) : "–"}</b> {nameAt(table, 0)}
        </span>
        {toBeat !== null && (
          <span class={!hasScore || toBeat >= own ? "winner" : ""}>
            <b>{signed(toBeat)}</b>{" "}
            {sender || t(isWatching ? "answers-sender" : "game-over-friend")}
          </span>
        )}
      </p>
      {typeof sender === "string" && <p>{t("answers-told", { name: sender, named: !!sender })}</p>}
      {table.isSecret && <p>{t("duplicate-table-wait")}</p>}
      <div class="row fill">
        {hasScore && !isWatching && !table.isSecret && (
          <Button label={t("game-over-review")} href={`/review/${table.code}`} />
        )}
        <Button {...(backToDuplicate(table) ?? toDaily(series))} look="primary" data-first />
      </div>
    </Dialog>
  );
}
