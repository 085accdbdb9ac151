import { refreshInbox } from "../../features/inbox/inbox";
import { shownName } from "../../features/invitations/names";
import { call } from "../../lib/backend/api";
import type { InboxGame } from "../../lib/wire";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/Confirm";
import { Mat } from "../../ui/Mat";
import { TableFaces } from "./Continue";
import { gameWords } from "./inboxWords";

/** A challenge or a rematch. Its mat leads to the table, which tells all its terms. */
export function Challenge({ game }: { game: InboxGame }) {
  const words = gameWords(game, 0);
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form
    <div class="mat-plain inbox-challenge" role="group" aria-label={words.title}>
      <Mat picture={<TableFaces table={game} />} href={`/t/${game.id}`} {...words} />
      <div class="row fill">
        <ConfirmButton
          label={t("seats-decline")}
          look="outline"
          question={t("seats-decline-title", { name: shownName(game.about[0] ?? "") })}
          means={t("seats-decline-means")}
          keep={t("seats-decline-keep")}
          onSure={() => call("inbox.decline", { code: game.id }).then(refreshInbox)}
        />
        <Button label={t("seats-accept")} look="primary" href={`/t/${game.id}?accept`} />
      </div>
    </div>
  );
}
