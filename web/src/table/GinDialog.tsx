import { t } from "../lib/words";
import { Button } from "../ui/Button";
import type { Card } from "../ui/cards/card";
import { Dialog } from "../ui/Dialog";
import { Words } from "../ui/Words";

interface Props {
  /** The action that goes gin. */
  gin: string;
  card: Card;
  onAction: (action: string) => void;
  onCancel: () => void;
}

/** Asks before a discard that passes up gin. */
export function GinDialog({ gin, card, onAction, onCancel }: Props) {
  const isBig = gin === "biggin";
  return (
    <Dialog title={t(isBig ? "table-big-gin-title" : "table-gin-title")} onClose={onCancel}>
      <Words
        as="p"
        id={isBig ? "table-big-gin-or-discard" : "table-gin-or-discard"}
        facts={{ card }}
      />
      <div class="row fill">
        <Button label={t("table-discard-anyway")} onClick={() => onAction(`discard ${card}`)} />
        <Button
          label={t(isBig ? "table-go-big-gin" : "table-go-gin")}
          look="primary"
          data-first
          onClick={() => onAction(gin)}
        />
      </div>
    </Dialog>
  );
}
