import { exactPercent, roughly } from "../../../lib/numbers";
import type { Judged } from "../../../lib/wire";
import { Dialog } from "../../../ui/Dialog";
import { Words } from "../../../ui/Words";

interface Props {
  move: Judged;
  onRethink: () => void;
  onShow: () => void;
  onPlay: () => void;
}

/** Late in a game, a move may cost the round little and the game much. */
function cost({ pointsLost, winChance, better }: Judged): string {
  if (pointsLost >= 1 || !better) {
    return `That would cost ${roughly(pointsLost)}, compared with the best move.`;
  }
  return `That would cost about ${exactPercent(better.winChance - winChance)} in your chance of winning.`;
}

export function Tutor({ move, onRethink, onShow, onPlay }: Props) {
  return (
    <Dialog title="Are you sure?" onClose={onRethink}>
      <p>
        <Words plain text={`You chose: **${move.label}.** ${cost(move)}`} />
      </p>
      <p>
        <Words text={move.clue} plain />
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
