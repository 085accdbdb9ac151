import { useStored } from "../../lib/storage";
import type { Scene } from "../../lib/wire";
import { t } from "../../lib/words";
import { isMyTurn } from "../../table/scene";
import { Button } from "../../ui/Button";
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
    <Dialog title={t("game-offer-title")} onClose={close}>
      <div class="abreast beside-card">
        <Fan cards={[upcard]} />
        <Words as="p" id="game-offer" facts={{ card: upcard }} />
      </div>
      <Words as="p" class="quiet" id="game-offer-both-pass" />
      <Button label={t("game-got-it")} look="primary" data-first onClick={close} />
    </Dialog>
  );
}
