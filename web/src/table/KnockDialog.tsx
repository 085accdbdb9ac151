import { useState } from "preact/hooks";
import type { Knock } from "../lib/wire";
import { Button } from "../ui/Button";
import type { Card } from "../ui/cards/card";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/Fields";
import { CardName, Words } from "../ui/Words";
import { LayoutView } from "./LayoutView";

interface Props {
  knocks: Knock[];
  card: Card;
  onKnock: (action: string) => void;
  onCancel: () => void;
}

/** Confirms a knock, and offers every other discard and layout within the limit. */
export function KnockDialog({ knocks, card, onKnock, onCancel }: Props) {
  const ways = knocks.flatMap((knock) =>
    knock.layouts.map((way) => ({ ...way, card: knock.card })),
  );
  const [action, setAction] = useState(ways.find((way) => way.card === card)?.action);
  const chosen = ways.find((way) => way.action === action);
  if (!chosen) return null;
  return (
    <Dialog title={`Knock with ${chosen.deadwood}?`} onClose={onCancel}>
      <p>
        You discard the <CardName card={chosen.card} /> face down, and show:
      </p>
      <LayoutView layout={chosen} />
      {chosen.deadwood > 0 && (
        <Words
          as="p"
          class="quiet"
          text="You win if your opponent is left with more deadwood than you. If not, they undercut you and earn a bonus."
        />
      )}
      {ways.length > 1 && (
        <details class="other-knocks">
          <summary>Other ways to knock</summary>
          <Choice
            legend="Choose what to discard and show"
            look="tiles"
            value={action}
            onChange={setAction}
            options={ways.map((way) => ({
              value: way.action,
              label: (
                <>
                  Discard <CardName card={way.card} />, leaving {way.deadwood}
                  <LayoutView layout={way} />
                </>
              ),
            }))}
          />
        </details>
      )}
      <div class="row fill">
        <Button label="Cancel" onClick={onCancel} />
        <Button
          label={chosen.deadwood ? `Knock with ${chosen.deadwood}` : "Go gin"}
          look="primary"
          data-first
          onClick={() => onKnock(chosen.action)}
        />
      </div>
    </Dialog>
  );
}
