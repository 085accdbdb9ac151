import { useSeen } from "../../../features/inbox/useSeen";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import type { Snapshot } from "../connection/snapshot";
import { nextGame, wayBack } from "./words";

/** A tournament's table that has ended with no result of its own. */
export function NotPlayed({ table }: { table: Snapshot }) {
  useSeen(table.code, table.you !== null);
  const { inClub } = table;
  const next = nextGame(table);
  const back = inClub ? wayBack(inClub) : { label: t("frame-go-home"), href: "/" };
  return (
    <Page title={t("online-table-closed")}>
      <div class="panel stack">
        {inClub?.isOver && (
          <p>{t(inClub.ruling === "no_show" ? "online-ruled-no-show" : "online-ruled-void")}</p>
        )}
        <p class="row fill">
          <Button {...back} look={next ? "" : "primary"} />
          {next && <Button {...next} look="primary" />}
        </p>
      </div>
    </Page>
  );
}
