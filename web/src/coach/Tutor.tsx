import { Dialog } from "../ui/Dialog";
import { Words } from "../ui/Words";
import { type Judged, roughly } from "./advice";

interface Props {
  move: Judged;
  onRethink: () => void;
  onShow: () => void;
  onPlay: () => void;
}

export function Tutor({ move, onRethink, onShow, onPlay }: Props) {
  return (
    <Dialog title="Are you sure?" onClose={onRethink}>
      <p>
        <Words
          plain
          text={`You chose: **${move.label}.** That would cost ${roughly(move.pointsLost)}, compared with the best move.`}
        />
      </p>
      <div class="row fill">
        <button type="button" class="button primary" data-first onClick={onRethink}>
          Rethink
        </button>
        <button type="button" class="button" onClick={onShow}>
          Show me
        </button>
        <button type="button" class="button" onClick={onPlay}>
          Play anyway
        </button>
      </div>
    </Dialog>
  );
}
