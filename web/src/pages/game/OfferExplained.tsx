import { useStored } from "../../lib/storage";
import type { Scene } from "../../lib/wire";
import { isMyTurn } from "../../table/scene";
import { Button } from "../../ui/Button";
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
      <div class="abreast beside-card">
        <Fan cards={[upcard]} />
        <Words
          as="p"
          plain
          text={`Each round starts with one card face up: here, the ${pretty(upcard)}. **Take** it if it makes a meld, and otherwise you will usually **pass**.`}
        />
      </div>
      <p class="quiet">If you both pass, play starts with a draw from the stock.</p>
      <Button label="Got it" look="primary" data-first onClick={close} />
    </Dialog>
  );
}
