import { useSeen } from "../../features/inbox/useSeen";
import { say, t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { closedWords } from "./closedWords";
import type { Snapshot } from "./connection/snapshot";

/** A table that ended before its first deal. */
export function Closed({ table, closedHere }: { table: Snapshot; closedHere: boolean }) {
  const [title, why] = closedWords(table, closedHere);
  useSeen(table.code, table.you !== null);
  const mayLook = table.strangers && table.you !== null;
  return (
    <Page title={t(title)}>
      <div class="panel stack">
        <p>{t([why ?? [], say("game-never-dealt")].flat())}</p>
        <p class="row fill">
          <Button label={t("frame-go-home")} look={mayLook ? "" : "primary"} href="/" />
          {mayLook && <Button label={t("game-look-again")} look="primary" href="/anyone" />}
        </p>
      </div>
    </Page>
  );
}
