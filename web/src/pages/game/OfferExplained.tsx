import { useStored } from "../../lib/storage";
import type { Scene } from "../../lib/wire";
import { isMyTurn } from "../../table/scene";
import { pretty } from "../../ui/cards/card";
import { Fan } from "../../ui/cards/Fan";
import { Dialog } from "../../ui/Dialog";
import { Words } from "../../ui/Words";

/** The tutorial skips the opening offer, so it is explained the first time that it comes up. */
export function OfferExplained({ scene }: { scene: Scene }) {
  const [{ offer: isKnown }, update] = useStored("explained", { offer: false });
  const upcard = scene.pile.at(-1);
  const isOpening = scene.phase === "offer" && scene.drawsLeft > 0;
  if (isKnown || !upcard || !isOpening || !isMyTurn(scene)) return null;
  const close = () => update({ offer: true });
  return (
    <Dialog title="The opening offer" onClose={close}>
      <div class="beside-card">
        <Fan cards={[upcard]} />
        <p>
          <Words
            plain
            text={`Each round starts with one card face up: here, the ${pretty(upcard)}. **Take** it if it makes a meld, and otherwise you will usually **pass**.`}
          />
        </p>
      </div>
      <p class="quiet">If you both pass, play starts with a draw from the stock.</p>
      <button type="button" class="button primary" data-first onClick={close}>
        Got it
      </button>
    </Dialog>
  );
}
