import { useId, useState } from "preact/hooks";
import { StakesFields } from "../../../features/stakes/StakesFields";
import { useAttempt } from "../../../lib/useAttempt";
import type { ClubRules, Stakes, TournamentPlan } from "../../../lib/wire";
import { decimal, t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Choice, Select, TextField } from "../../../ui/Fields";
import { Form } from "../../../ui/Form";
import { Icon } from "../../../ui/Icon";
import { NextStep } from "./Frame";
import { FormatPicture } from "./Pictures";
import {
  DAY,
  FORMATS,
  type Format,
  hasSwiss,
  isSlow,
  lengthOfTime,
  MOST_SWISS_ROUNDS,
} from "./plan";
import { RulesLine } from "./RulesLine";
import "./plan.css";

const LIMITS = [15, 20, 30, 40, 45, 60, 90, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 28 * DAY];
const ROUNDS = Array.from({ length: MOST_SWISS_ROUNDS }, (_, index) => index + 1);
const TOPS = [2, 4, 8, 16] as const;

interface Props {
  first: { plan: TournamentPlan; stakes: Stakes | null };
  rules: ClubRules;
  /** Once a round is paired, only these formats remain, and the games stay where they are. */
  begun?: Format[];
  /** The address for starting a duplicate instead. */
  duplicate?: string;
  label: string;
  onSubmit: (plan: TournamentPlan, stakes: Stakes | null) => Promise<unknown>;
}

export function PlanForm({ first, rules, begun, duplicate, label, onSubmit }: Props) {
  const [plan, setPlan] = useState(first.plan);
  const [stakes, setStakes] = useState(first.stakes);
  const [hasMore] = useState(!!(plan.name || plan.rounds || stakes));
  const { attempt, isBusy, error } = useAttempt();
  const form = useId();
  const change = (some: Partial<TournamentPlan>) => setPlan({ ...plan, ...some });
  const hasSwissAhead = hasSwiss(plan.format) && (!begun || begun.includes("swiss"));
  const limits = [...new Set([null, ...LIMITS, first.plan.minutes ?? null])].filter(
    (minutes) => !(begun && plan.isOnline) || isSlow({ ...plan, minutes }) === isSlow(first.plan),
  );
  return (
    <>
      <Form
        id={form}
        class="tournament-plan"
        onSubmit={() => attempt(() => onSubmit(plan, stakes))}
      >
        <fieldset>
          <legend class="unseen">{t("tournament-format")}</legend>
          <div class="covered tournament-formats">
            {(begun ?? (Object.keys(FORMATS) as Format[])).map((format) => (
              <label key={format} class={format === plan.format ? "abreast chosen" : "abreast"}>
                <FormatPicture format={format} />
                <span>
                  <b>{t(FORMATS[format].name)}</b> {t(FORMATS[format].note)}
                </span>
                <input
                  type="radio"
                  name={form}
                  checked={format === plan.format}
                  onChange={() => change({ format })}
                />
              </label>
            ))}
            {duplicate && (
              <a class="abreast" href={duplicate}>
                <FormatPicture format="duplicate" />
                <span>
                  <b>{t("tournament-duplicate")}</b> {t("tournament-duplicate-note")}
                </span>
                <Icon name="next" />
              </a>
            )}
          </div>
        </fieldset>
        <div class="panel stack tight">
          {!begun && (
            <Choice
              legend={t("tournament-where")}
              options={[
                { value: false, label: t("tournament-real-cards") },
                { value: true, label: t("tournament-online") },
              ]}
              value={plan.isOnline}
              onChange={(isOnline) => change({ isOnline })}
            />
          )}
          <Select
            label={t(begun ? "tournament-limit-from-next" : "tournament-limit")}
            options={limits.map((each) => [
              each,
              each ? lengthOfTime(each) : t("tournament-no-limit"),
            ])}
            value={plan.minutes ?? null}
            onChange={(minutes) => change({ minutes })}
          />
          {plan.isOnline && (
            <p class="quiet">
              {t(isSlow(plan) ? "tournament-slow-games" : "tournament-live-games")}
            </p>
          )}
          <RulesLine rules={rules} warns={!isSlow(plan)} />
          <details open={hasMore}>
            <summary>{t("tournament-more-options")}</summary>
            <div class="stack">
              <TextField
                label={t("tournament-name")}
                placeholder={t("tournament-name-example")}
                maxLength={40}
                value={plan.name ?? ""}
                onText={(name) => change({ name })}
              />
              {hasSwissAhead && (
                <Select
                  label={t("tournament-swiss-rounds")}
                  options={[null, ...ROUNDS].map((count) => [
                    count,
                    count ? decimal(count, 0) : t("tournament-rounds-to-suit"),
                  ])}
                  value={plan.rounds ?? null}
                  onChange={(rounds) => change({ rounds })}
                />
              )}
              {hasSwissAhead && plan.format === "swiss_knockout" && (
                <Choice
                  legend={t("tournament-top")}
                  options={TOPS.map((value) => ({ value, label: decimal(value, 0) }))}
                  value={plan.top ?? 4}
                  onChange={(top) => change({ top })}
                />
              )}
              <StakesFields stakes={stakes} onChange={setStakes} />
            </div>
          </details>
        </div>
      </Form>
      <NextStep>
        <Alert text={error} />
        <Button label={label} type="submit" form={form} look="primary large" aria-busy={isBusy} />
      </NextStep>
    </>
  );
}
