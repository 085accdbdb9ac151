import { useCall } from "../../lib/backend/api";
import type { Rated } from "../../lib/wire";
import { type Saying, t } from "../../lib/words";
import { Dialog } from "../../ui/Dialog";
import { besidePicture, Picture } from "../coach/Picture";
import { OnMove } from "./Comment";

/** A move, and where it was made. A lay-off has no position. */
export interface Case {
  position: string;
  opening?: Saying;
  move: Rated;
  best?: Rated | null;
}

export function PictureAt(request: { position: string; action: string }) {
  return <Picture {...useCall("analysis.picture", request)} />;
}

/** All of the coach's reasons, and the picture behind them. */
export function WhyDialog(props: Case & { isTheirs: boolean; onClose: () => void }) {
  const { position, move, best, isTheirs, onClose } = props;
  return (
    <Dialog title={t("judged-why")} onClose={onClose}>
      <div class="stack the-case">
        {isTheirs && <p class="quiet">{t("board-their-seat")}</p>}
        <OnMove move={besidePicture(move)} best={best} />
        <PictureAt position={position} action={move.action} />
      </div>
    </Dialog>
  );
}
