import { useSeen } from "../../features/inbox/useSeen";
import { type Saying, say, t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { type Snapshot, seatName } from "./connection/snapshot";

/** What became of it. `closer` is the seat that closed it, where that is known. */
export function closedWords(table: Snapshot, closer?: number): [title: Saying, why?: Saying] {
  const { challenger, isRematch: rematch, you } = table;
  if (you === null) return [say("game-closed")];
  if (challenger === null && !rematch) {
    if (!table.strangers) return [say("game-closed")];
    const hadPartner = table.seats.every((seat) => seat.name);
    if (!hadPartner) return [say("game-stopped-looking")];
    return [say("game-never-began"), closer === you ? undefined : say("game-somebody-missing")];
  }
  const title = say(rematch ? "game-rematch-off" : "game-challenge-off");
  if (closer === undefined) return [title, say("game-declined-or-withdrawn")];
  const name = seatName(table, closer);
  const mine = closer === you;
  return [title, say(closer === challenger ? "game-withdrew" : "game-declined", { mine, name })];
}

/** A table that ended before its first deal. */
export function Closed({ table, closer }: { table: Snapshot; closer?: number }) {
  const [title, why] = closedWords(table, closer);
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
