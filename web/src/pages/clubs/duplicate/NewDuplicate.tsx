import { useState } from "preact/hooks";
import { useLadder } from "../../../features/start-game/ladder";
import { call } from "../../../lib/backend/api";
import { dayOf } from "../../../lib/days";
import { navigate } from "../../../lib/router/router";
import { useAttempt } from "../../../lib/useAttempt";
import { formatted, t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Face } from "../../../ui/Face";
import { Choice, Select, TextField } from "../../../ui/Fields";
import { Form } from "../../../ui/Form";
import { addressOf, type ClubProps } from "../club";
import { DuplicateFrame } from "./DuplicateFrame";
import "./duplicate.css";

const DEALS = [6, 8, 12, 16, 20, 24];
const A_WEEK = 7 * 86_400_000;

interface EntrantsProps extends ClubProps {
  /** Those who are not ticked, so that whoever joins meanwhile is. */
  out: number[];
  onChange: (out: number[]) => void;
}

const withPhones = ({ members }: ClubProps["club"]) =>
  members.filter((each) => each.hasPhone && !each.isGone);

function Entrants({ club, out, onChange }: EntrantsProps) {
  const able = withPhones(club);
  const count = able.filter((each) => !out.includes(each.number)).length;
  const unable = club.members.filter((each) => !each.isGone).length - able.length;
  return (
    <details class="duplicate-entrants">
      <summary>{t("duplicate-entrants", { count })}</summary>
      <div class="stack tight">
        <div class="choices choices-tiles">
          {able.map(({ number, name }) => (
            <label key={number} class={out.includes(number) ? "" : "chosen"}>
              <input
                type="checkbox"
                checked={!out.includes(number)}
                onChange={({ currentTarget: { checked } }) =>
                  onChange(checked ? out.filter((each) => each !== number) : [...out, number])
                }
              />
              <bdi>{name}</bdi>
            </label>
          ))}
        </div>
        <Button
          label={t(out.length ? "duplicate-tick-all" : "duplicate-tick-none")}
          onClick={() => onChange(out.length ? [] : able.map((each) => each.number))}
        />
        {unable > 0 && <p class="quiet">{t("duplicate-without-phones", { count: unable })}</p>}
      </div>
    </details>
  );
}

function Plan({ club }: ClubProps) {
  const { ladder } = useLadder();
  const [deals, setDeals] = useState(12);
  const [opponent, setOpponent] = useState("club");
  const [closes, setCloses] = useState(`${dayOf(new Date(Date.now() + A_WEEK))}T18:00`);
  const [out, setOut] = useState<number[]>([]);
  const { attempt, isBusy, error } = useAttempt();
  async function start() {
    const { number } = await call("duplicates.start", {
      club: club.id,
      deals,
      opponent,
      deadline: Math.round(new Date(closes).getTime() / 1000) || 0,
      entrants: withPhones(club).flatMap(({ number }) => (out.includes(number) ? [] : number)),
    });
    navigate(addressOf(club, "duplicates", number), { replace: true });
  }
  return (
    <Form class="panel stack tight duplicate-narrow" onSubmit={() => attempt(start)}>
      <Choice
        legend={t("duplicate-how-many")}
        options={DEALS.map((value) => ({ value, label: formatted(value) }))}
        value={deals}
        onChange={setDeals}
      />
      <div class="with-button">
        <Select
          label={t("duplicate-which-computer")}
          options={ladder.map(({ bot, name }, rung) => [
            bot,
            t("duplicate-computer-option", {
              opponent: name,
              place: rung + 1,
              count: ladder.length,
            }),
          ])}
          value={opponent}
          onChange={setOpponent}
        />
        <Face bot={opponent} />
      </div>
      <TextField
        label={t("duplicate-closing-time")}
        type="datetime-local"
        required
        value={closes}
        onText={setCloses}
      />
      <Entrants club={club} out={out} onChange={setOut} />
      <Alert text={error} />
      <Button type="submit" label={t("duplicate-start")} look="primary large" aria-busy={isBusy} />
      <p class="quiet duplicate-small">{t("duplicate-entrants-fixed")}</p>
    </Form>
  );
}

export function NewDuplicate({ club }: ClubProps) {
  return (
    <DuplicateFrame club={club} title={t("duplicate-new")} lead={t("duplicate-new-lead")}>
      {withPhones(club).length > 1 ? (
        <Plan club={club} />
      ) : (
        <div class="panel stack duplicate-narrow">
          <p>{t("duplicate-too-few")}</p>
          <Button label={t("duplicate-invite")} look="primary" href={addressOf(club, "members")} />
        </div>
      )}
    </DuplicateFrame>
  );
}
