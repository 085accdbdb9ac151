import { useEffect } from "preact/hooks";
import { progressIn, TUTORIAL } from "../../../features/learning/lessons";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import type { Snapshot } from "../connection/snapshot";
import type { Connection } from "../connection/useTable";
import { useTold } from "../other-players/told";
import { Doorstep } from "./Doorstep";
import { tutorialFor } from "./newcomer";
import { Trouble } from "./Trouble";

/** For somebody whose seat waits while they take the tutorial. */
export function SeatKept({ table, connection }: { table: Snapshot; connection: Connection }) {
  const { send } = connection;
  const [, noteTold] = useTold(table.code);
  const ready = () => send({ type: "back" });
  // Only on arriving: a tab that was left open must not deal while another shows the recap.
  useEffect(() => void (progressIn(TUTORIAL).finished && !document.hidden && ready()), []);
  const leave = (seat: number) => {
    noteTold({ place: "invited" });
    send({ type: "unseat", seat });
  };
  const { you } = table;
  return (
    <Doorstep table={table} title={t("invitation-kept-title")}>
      <Trouble connection={connection} />
      <div class="panel stack tight">
        <p>{t("invitation-kept-lead")}</p>
        <Button label={t("invitation-ready")} look="large primary" onClick={ready} />
        <Button label={t("invitation-keep-learning")} href={tutorialFor(table)} />
      </div>
      {!!you && <Button label={t("seats-leave")} look="outline" onClick={() => leave(you)} />}
    </Doorstep>
  );
}
