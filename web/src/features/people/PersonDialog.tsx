import { useState } from "preact/hooks";
import type { Acquaintance, Figures, Offer } from "../../lib/wire";
import { formatted, type Saying, say, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useName } from "../invitations/NameField";
import { playable } from "../rules-picker/options";
import { TableOptions } from "../rules-picker/TableOptions";
import { LimitChoice, limitInWords, PaceChoice, paceAsked } from "../start-game/Pace";
import { useNewTable } from "../start-game/useNewTable";
import { AskToBlock } from "./BlockButton";
import "./people.css";

const ROWS: [keyof Figures, Saying][] = [
  ["won", say("people-games-won")],
  ["points", say("people-points")],
  ["gins", say("people-gins")],
  ["knocks", say("people-knocks")],
  ["undercuts", say("people-undercuts")],
];

function Record({ name, record }: { name: string; record: [Figures, Figures] }) {
  return (
    <table class="record-against">
      <thead>
        <tr>
          <td />
          <th scope="col">{t("common-you")}</th>
          <th scope="col">
            <bdi>{name}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        {ROWS.map(([figure, label]) => (
          <tr key={figure}>
            <th scope="row">{t(label)}</th>
            {record.map((figures, side) => (
              <td key={side}>{formatted(figures[figure])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  person: Acquaintance;
  offer: Offer;
  daysToAnswer: number;
}

function PlayAgain({ person: { code, seat, name, lastGame }, offer, daysToAnswer }: Props) {
  const [game, setGame] = useState(lastGame);
  const update = (changes: Partial<typeof game>) => setGame((was) => ({ ...was, ...changes }));
  const [me] = useName();
  const { open, busy, error } = useNewTable("people.challenge");
  const { choice, usual, rules } = playable(offer, game);
  const pace = [t(game.isSlow ? "people-slow-game" : "people-live-game"), limitInWords(game)];
  return (
    <div class="stack tight play-again">
      <Alert text={error} />
      <Button
        label={t("people-play-again")}
        look="primary large"
        disabled={busy}
        data-first
        onClick={() => open({ code, seat, rules, name: me.name, ...paceAsked(game) })}
      />
      <TableOptions
        choice={choice}
        usual={usual}
        onChange={update}
        also={pace.filter(Boolean).join(" · ")}
        first={<PaceChoice pace={game} onChange={update} />}
      >
        <LimitChoice pace={game} onChange={update} />
      </TableOptions>
      <p>{t("people-challenge-means", { name, days: daysToAnswer })}</p>
    </div>
  );
}

export function PersonDialog({ onClose, ...props }: Props & { onClose: () => void }) {
  const { code, seat, name, record, challenge } = props.person;
  const [isBlocking, setBlocking] = useState(false);
  if (isBlocking)
    return (
      <AskToBlock
        {...{ code, seat, name }}
        onClose={() => setBlocking(false)}
        onBlocked={onClose}
      />
    );
  return (
    <Dialog title={name} onClose={onClose}>
      {record ? <Record name={name} record={record} /> : <p>{t("people-only-partners")}</p>}
      {challenge ? (
        <Button
          label={t(challenge.isOwn ? "people-see-own-challenge" : "people-see-their-challenge")}
          look="primary large"
          href={`/t/${challenge.code}`}
          data-first
        />
      ) : (
        <PlayAgain {...props} />
      )}
      <button type="button" class="quiet-step" onClick={() => setBlocking(true)}>
        {t("people-block-name", { name })}
      </button>
    </Dialog>
  );
}
