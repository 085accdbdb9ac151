import { type Saying, say, t } from "../../../lib/words";
import { Confirm } from "../../../ui/Confirm";
import { isInTournament, type Snapshot } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { isPlayingOn } from "../other-players/absence";

function cost({ series, seats, resigningEndsIt, inClub, board }: Snapshot): Saying {
  if (series?.kind === "daily") return say("menu-resign-costs-day");
  if (series?.kind === "duplicate") return say("online-resign-duplicate");
  if (inClub && board && !board.scene.result) return say("online-resign-club");
  if (!resigningEndsIt) return say("menu-resign-costs-seat");
  return say(seats.length > 2 ? "menu-resign-costs-all" : "menu-resign-costs-game");
}

export function Resign({
  table,
  send,
  onClose,
}: {
  table: Snapshot;
  send: Send;
  onClose: () => void;
}) {
  const shared = { keep: t("menu-keep-playing"), onSure: () => send({ type: "resign" }), onClose };
  // The same message only stops a game that is won already.
  if (isPlayingOn(table)) {
    return (
      <Confirm
        {...shared}
        label={t("company-take-win")}
        question={t("menu-stop-title")}
        means={t("menu-stop-means")}
      />
    );
  }
  const mayRest = !table.clock && !table.slow?.days && !isInTournament(table);
  return (
    <Confirm
      {...shared}
      label={t("menu-resign")}
      question={t(table.series?.kind === "daily" ? "menu-resign-daily" : "menu-resign-game")}
      means={t(mayRest ? [cost(table), say("menu-take-a-break")] : cost(table))}
    />
  );
}
