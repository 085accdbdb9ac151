import { useState } from "preact/hooks";
import { refreshInbox } from "../../features/inbox/inbox";
import { shownName } from "../../features/invitations/names";
import { call } from "../../lib/backend/api";
import { useAttempt } from "../../lib/useAttempt";
import type { InboxGame } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Mat } from "../../ui/Mat";
import { TableFaces } from "./Continue";
import { gameWords } from "./inboxWords";

function Declining({ game, onClose }: { game: InboxGame; onClose: () => void }) {
  const { attempt, isBusy, error } = useAttempt();
  const decline = () => attempt(() => call("inbox.decline", { code: game.id }).then(refreshInbox));
  const name = shownName(game.about[0] ?? "");
  return (
    <Dialog title={t("seats-decline-title", { name })} onClose={onClose}>
      <p>{t("seats-decline-means")}</p>
      <Alert text={error} />
      <div class="row fill">
        <Button label={t("seats-decline")} aria-busy={isBusy} onClick={decline} />
        <Button label={t("seats-decline-keep")} look="primary" data-first onClick={onClose} />
      </div>
    </Dialog>
  );
}

/** A challenge or a rematch. Its mat leads to the table, which tells all its terms. */
export function Challenge({ game }: { game: InboxGame }) {
  const [isDeclining, setDeclining] = useState(false);
  const words = gameWords(game, 0);
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form
    <div class="mat-plain inbox-challenge" role="group" aria-label={words.title}>
      <Mat picture={<TableFaces table={game} />} href={`/t/${game.id}`} {...words} />
      <div class="row fill">
        <Button label={t("seats-decline")} look="outline" onClick={() => setDeclining(true)} />
        <Button label={t("seats-accept")} look="primary" href={`/t/${game.id}?accept`} />
      </div>
      {isDeclining && <Declining game={game} onClose={() => setDeclining(false)} />}
    </div>
  );
}
