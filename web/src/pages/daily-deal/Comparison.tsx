import { useState } from "preact/hooks";
import { SendCards } from "../../features/invitations/SendCards";
import type { ComparedMove, DailyRound } from "../../lib/wire";
import { decimal, t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Icon } from "../../ui/Icon";
import { Words } from "../../ui/Words";

function Differences({ moves }: { moves: ComparedMove[] }) {
  return (
    <table>
      <thead>
        <tr>
          <th>{t("daily-your-move")}</th>
          <th>{t("daily-rexs-move")}</th>
          <th>
            <Words id="daily-points-lost" />
          </th>
        </tr>
      </thead>
      <tbody>
        {moves.map((move) => (
          <tr key={move.index}>
            <Words as="td" said={move.yours} plain />
            <Words as="td" said={move.masters} plain />
            <td>{decimal(move.pointsLost)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  round: DailyRound;
  number: number;
  /** Left out if the table is no longer here. */
  table?: string;
}

/** One round: the player's moves where the master would have chosen another. */
export function Comparison({ round, number, table }: Props) {
  const [isSending, setSending] = useState(false);
  const { yours, masters, moves } = round;
  const differing = moves.filter((move) => t(move.yours) !== t(move.masters));
  const agreed = moves.length - differing.length;
  return (
    <details class="panel daily-round">
      <summary class="abreast">
        <SmallHand cards={round.hand.slice(0, 3)} />
        <span>
          <b>{t("daily-round", { number: number + 1 })}</b>
          <span>
            {t(yours.points < 0 ? "daily-you-lost-round" : "daily-you-won-round", { ...yours })}
          </span>
          <span>
            {t(masters.points < 0 ? "daily-rex-lost-round" : "daily-rex-won-round", { ...masters })}
          </span>
          <small>{t("daily-agreed", { agreed, moves: moves.length })}</small>
        </span>
        <Icon name="next" />
      </summary>
      {differing.length > 0 && <Differences moves={differing} />}
      {table && (
        <div class="row fill">
          <Button label={t("daily-see-why")} href={`/review/${table}?round=${number}`} />
          <Button label={t("daily-send-cards")} onClick={() => setSending(true)} />
        </div>
      )}
      {table && isSending && (
        <SendCards table={table} deals={[number]} onClose={() => setSending(false)} />
      )}
    </details>
  );
}
