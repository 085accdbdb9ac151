import { useEffect } from "preact/hooks";
import { backend } from "#backend";
import { useCall } from "../../../lib/backend/api";
import { navigate } from "../../../lib/router/router";
import type { Series } from "../../../lib/wire";
import { signed, t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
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
  if (!table.endedEarly) return t("game-over-last-round");
  if (table.you === 0) return t("game-over-series-you-resigned");
  return t("game-over-series-resigned", { name: nameAt(table, 0) });
}

/** The end of a daily deal, or of a friend's cards. */
export function SeriesOver({ table, series: { day, kind, toBeat }, onClose }: Props) {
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
      <div class="row fill">
        {!isWatching && <Button label={t("game-over-review")} href={`/review/${table.code}`} />}
        <Button
          label={t(day ? "game-over-back-to-daily" : "game-over-try-daily")}
          look="primary"
          data-first
          href={day ? `/daily?day=${day}` : "/daily"}
        />
      </div>
    </Dialog>
  );
}
