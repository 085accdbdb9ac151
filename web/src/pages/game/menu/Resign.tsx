import { type Saying, say, t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import type { Snapshot } from "../connection/snapshot";
import type { Send } from "../connection/useTable";

function cost({ series, seats, resigningEndsIt }: Snapshot): Saying {
  if (series?.kind === "daily") return say("menu-resign-costs-day");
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
  const resign = () => {
    send({ type: "resign" });
    onClose();
  };
  const title = t(table.series?.kind === "daily" ? "menu-resign-daily" : "menu-resign-game");
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{t(table.clock ? cost(table) : [cost(table), say("menu-take-a-break")])}</p>
      <div class="row fill">
        <Button label={t("menu-resign")} onClick={resign} />
        <Button label={t("menu-keep-playing")} look="primary" data-first onClick={onClose} />
      </div>
    </Dialog>
  );
}
