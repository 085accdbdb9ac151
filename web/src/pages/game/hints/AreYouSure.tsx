import type { Judged } from "../../../lib/wire";
import { say, t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Words } from "../../../ui/Words";

interface Props {
  move: Judged;
  onRethink: () => void;
  onShow: () => void;
  onPlay: () => void;
}

/** The coach's word before a costly move is played. */
export function AreYouSure({ move, onRethink, onShow, onPlay }: Props) {
  return (
    <Dialog title={t("hints-sure-title")} onClose={onRethink}>
      <Words
        as="p"
        plain
        said={[
          say("hints-you-chose", { move: move.label }),
          say("hints-cost", { points: Math.round(move.cost) }),
        ]}
      />
      <Words as="p" said={move.clue} />
      <div class="row fill">
        <Button label={t("hints-rethink")} look="primary" data-first onClick={onRethink} />
        <Button label={t("hints-show-me")} onClick={onShow} />
        <Button label={t("hints-play-anyway")} onClick={onPlay} />
      </div>
    </Dialog>
  );
}
