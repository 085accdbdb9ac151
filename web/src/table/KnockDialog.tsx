import { useState } from "preact/hooks";
import type { Knock } from "../lib/wire";
import { t } from "../lib/words";
import { Button } from "../ui/Button";
import type { Card } from "../ui/cards/card";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/Fields";
import { Words } from "../ui/Words";
import { LayoutView } from "./LayoutView";

interface Props {
  knocks: Knock[];
  card: Card;
  /** The action that goes gin, if a lesser knock should be warned against. */
  gin?: string | null;
  onKnock: (action: string, wasWarned: boolean) => void;
  onCancel: () => void;
}

/** Confirms a knock, and offers every other discard and layout within the limit. */
export function KnockDialog({ knocks, card, gin, onKnock, onCancel }: Props) {
  const ways = knocks.flatMap((knock) =>
    knock.layouts.map((way) => ({ ...way, card: knock.card })),
  );
  const [action, setAction] = useState(ways.find((way) => way.card === card)?.action);
  const chosen = ways.find((way) => way.action === action);
  if (!chosen) return null;
  const { deadwood } = chosen;
  const isBig = gin === "biggin";
  const better = (isBig || deadwood > 0) && gin;
  return (
    <Dialog
      title={t(deadwood ? "table-knock-title" : "table-go-gin-title", { deadwood })}
      onClose={onCancel}
    >
      {better && (
        <Words
          as="p"
          class="caution"
          id={isBig ? "table-big-gin-is-better" : "table-gin-is-better"}
        />
      )}
      <Words as="p" id="table-knock-shows" facts={{ card: chosen.card }} />
      <LayoutView layout={chosen} />
      {deadwood > 0 && !better && <Words as="p" class="quiet" id="table-knock-risk" />}
      {ways.length > 1 && (
        <details class="other-knocks">
          <summary>{t("table-other-knocks")}</summary>
          <Choice
            legend={t("table-choose-knock")}
            look="tiles"
            value={action}
            onChange={setAction}
            options={ways.map((way) => ({
              value: way.action,
              label: (
                <>
                  <Words id="table-knock-way" facts={{ card: way.card, deadwood: way.deadwood }} />
                  <LayoutView layout={way} />
                </>
              ),
            }))}
          />
        </details>
      )}
      <div class="row fill">
        {!better && <Button label={t("common-cancel")} onClick={onCancel} />}
        <Button
          label={deadwood ? t("table-knock-with", { deadwood }) : t("table-go-gin")}
          look={better ? "" : "primary"}
          data-first={!better || undefined}
          onClick={() => onKnock(chosen.action, !!better)}
        />
        {better && (
          <Button
            label={t(isBig ? "table-go-big-gin" : "table-go-gin")}
            look="primary"
            data-first
            onClick={() => onKnock(better, true)}
          />
        )}
      </div>
    </Dialog>
  );
}
