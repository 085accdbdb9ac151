import { exactPercent, roughly } from "../../../lib/numbers";
import type { Judged } from "../../../lib/wire";
import { Button } from "../../../ui/Button";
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
      <Words as="p" plain text={`You chose: **${move.label}.** ${cost(move)}`} />
      <Words as="p" text={move.clue} plain />
      <div class="row fill">
        <Button label="Rethink" look="primary" data-first onClick={onRethink} />
        <Button label="Show me" onClick={onShow} />
        <Button label="Play anyway" onClick={onPlay} />
      </div>
    </Dialog>
  );
}
