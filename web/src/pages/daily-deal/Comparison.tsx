import { useState } from "preact/hooks";
import { SendCards } from "../../features/invitations/SendCards";
import { signed } from "../../lib/numbers";
import type { ComparedMove, DailyRound } from "../../lib/wire";
import { Button } from "../../ui/Button";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Icon } from "../../ui/Icon";
import { Words } from "../../ui/Words";
import { endingOf } from "./words";

const WORTH_SAYING = 0.5;

/** So that most moves fit one line of a phone. */
const brief = (label: string) => label.replace(/ from the stock| the/, "");

function Row({ move: { yours, masters, pointsLost } }: { move: ComparedMove }) {
  const isSame = yours === masters;
  return (
    <tr class={isSame ? "agreed" : ""}>
      <Words as="td" text={brief(yours)} plain />
      <td>{isSame ? "The same" : <Words text={brief(masters)} plain />}</td>
      <td>{!isSame && (pointsLost >= WORTH_SAYING ? pointsLost.toFixed(1) : "none")}</td>
    </tr>
  );
}

interface Props {
  round: DailyRound;
  number: number;
  /** Left out if the table is no longer here. */
  table?: string;
}

/** One round: each of the player's moves beside the master's choice in the same position. */
export function Comparison({ round, number, table }: Props) {
  const [isSending, setSending] = useState(false);
  const { yours, masters, moves } = round;
  const agreed = moves.filter((move) => move.yours === move.masters).length;
  return (
    <details class="panel daily-round">
      <summary class="abreast">
        <SmallHand cards={round.hand.slice(0, 3)} />
        <span>
          <b>Round {number + 1}</b>
          <span>
            You {endingOf(yours)}, {signed(yours.points)}. Rex {endingOf(masters)},{" "}
            {signed(masters.points)}.
          </span>
          <small>
            {moves.length
              ? `${agreed} of ${moves.length} moves agree`
              : "You had no move to choose"}
          </small>
        </span>
        <Icon name="next" />
      </summary>
      <table>
        <thead>
          <tr>
            <th>You</th>
            <th>Rex would</th>
            <th>Cost</th>
          </tr>
        </thead>
        <tbody>
          {moves.map((move) => (
            <Row key={move.index} move={move} />
          ))}
        </tbody>
      </table>
      {table && (
        <div class="row fill">
          <Button label="See why" href={`/review/${table}?round=${number}`} />
          <Button label="Send these cards" onClick={() => setSending(true)} />
        </div>
      )}
      {table && isSending && (
        <SendCards table={table} deals={[number]} onClose={() => setSending(false)} />
      )}
    </details>
  );
}
