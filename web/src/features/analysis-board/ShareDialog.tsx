import { linkTo } from "../../lib/router/router";
import { t } from "../../lib/words";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { addressOf, isDeep, typedIn } from "./links";

export function ShareDialog({ position, onClose }: { position: string; onClose: () => void }) {
  return (
    <Dialog title={t("board-share")} onClose={onClose}>
      <p>{t(isDeep(position) ? "board-share-deep" : "board-share-usual")}</p>
      <CopyField label={t("board-link")} url={linkTo(addressOf(typedIn(position)))} />
    </Dialog>
  );
}
