import { useEffect, useState } from "preact/hooks";
import { useStored } from "../../../lib/storage";
import { type Said, say, t } from "../../../lib/words";
import { Tool } from "../../../table/Tool";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { isPaired, type Snapshot, seatName } from "../connection/snapshot";
import type { Send } from "../connection/useTable";

/** Among friends, hints need everybody's consent. It is asked for where the Hint button will be. */
export function useAgreeing(table: Snapshot, send: Send, mention: (words: Said) => void) {
  const { seats, you, board } = table;
  const [isOpen, setOpen] = useState(false);
  const [{ hintsAsked }, note] = useStored(`told:${table.code}`, { hintsAsked: false });
  const me = seats[you ?? -1];
  const isPlaying = table.status === "playing" && !!me && !me.resigned;
  const applies = isPlaying && !(table.solo || isPaired(table) || table.helpAllowed);
  const isOffered = applies && !board?.scene.watching && !board?.scene.shown;
  const others = (agree: boolean) =>
    seats.flatMap(({ bot, resigned, allowsHelp }, seat) =>
      seat !== you && !bot && !resigned && allowsHelp === agree ? [seatName(table, seat)] : [],
    );
  const [agreed, awaited] = [others(true), others(false)];
  const asking = say("game-hints-asked", { names: agreed });

  const isNews = isOffered && !board?.scene.result && !me?.allowsHelp && agreed.length > 0;
  useEffect(() => {
    if (!isNews || hintsAsked) return;
    mention(asking);
    note({ hintsAsked: true });
  }, [isNews]);

  const close = () => setOpen(false);
  useEffect(close, [applies]);
  const allow = (allow: boolean) => () => send({ type: "allow_help", allow });
  return {
    tool: isOffered && (
      <Tool icon="hint" label={t("game-hints-off")} onClick={() => setOpen(true)} />
    ),
    dialog: applies && isOpen && (
      <Dialog title={t("game-hints-title")} onClose={close}>
        <p>{t("game-hints-need-all")}</p>
        <p role="status">
          {me?.allowsHelp
            ? t("game-hints-awaited", { names: awaited })
            : agreed.length > 0 && t(asking)}
        </p>
        <div class="row fill">
          <Button
            label={t(me?.allowsHelp ? "game-hints-withdraw" : "common-cancel")}
            onClick={me?.allowsHelp ? allow(false) : close}
          />
          <Button
            label={t(me?.allowsHelp ? "common-done" : "game-hints-allow")}
            look="primary"
            data-first
            onClick={me?.allowsHelp ? close : allow(true)}
          />
        </div>
      </Dialog>
    ),
  };
}
