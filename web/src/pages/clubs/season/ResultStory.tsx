import { useState } from "preact/hooks";
import { Scoreboard } from "../../../features/club-results/Scoreboard";
import { call } from "../../../lib/backend/api";
import { when } from "../../../lib/days";
import { useAttempt } from "../../../lib/useAttempt";
import type { ClubView, ResultDetail, ResultLine } from "../../../lib/wire";
import { type Saying, say, t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { ConfirmButton } from "../../../ui/Confirm";
import { type ClubProps, nameIn } from "../club";
import { ScoreForm } from "./ScoreForm";
import { doubtAbout, namesIn, type Pair, pointsFor, verdict } from "./scores";

type Right = ResultDetail["rights"][number];

interface Props extends ClubProps {
  result: ResultDetail;
  /** In the order in which they are shown. */
  players: Pair;
  target: number | null;
  refresh: () => void;
  onAgreed: () => void;
}

function told(club: ClubView, { kind, by, points }: ResultLine): Saying {
  if (by === null) return say("result-line-online");
  const facts = { name: nameIn(club, by), isMe: by === club.me };
  return {
    entered: say("result-line-entered", facts),
    agreed: say("result-line-agreed", facts),
    disputed: points ? say("result-line-countered", facts) : say("result-line-disputed", facts),
    corrected: say("result-line-corrected", facts),
    upheld: say("result-line-upheld", facts),
    struck_out: say("result-line-struck-out", facts),
  }[kind];
}

function History({ club, result }: ClubProps & { result: ResultDetail }) {
  return (
    <ol class="result-history" aria-label={t("result-history")}>
      {result.history.map((line, index) => (
        <li key={index} class={line.kind}>
          {t(told(club, line))}{" "}
          {line.points && line.kind !== "agreed" && (
            <b>{t(verdict(club, result.players, line.points))}</b>
          )}{" "}
          <small class="quiet">{when(line.at)}</small>
        </li>
      ))}
    </ol>
  );
}

/** A result, all that has been said of it, and what this member can do about it. */
export function ResultStory({ club, result, players, target, refresh, onAgreed }: Props) {
  // A form answers the history as it was when the form was opened.
  const [form, setForm] = useState<{ answer: "correct" | "dispute"; seen: number }>();
  const { attempt, isBusy, error } = useAttempt();
  const { game, history, rights, isDisputed, isStruckOut } = result;
  const points = pointsFor(players, result.players, result.points);
  const may = (right: Right) => rights.includes(right);

  async function send(answer: Right, points?: Pair) {
    const seen = form?.seen ?? history.length;
    try {
      await call("results.answer", { club: club.id, game, seen, answer, points });
      setForm(undefined);
    } finally {
      refresh();
    }
  }
  const button = (label: string, work: () => Promise<unknown>, look?: string) => (
    <Button
      key={label}
      label={label}
      look={look}
      aria-busy={isBusy}
      onClick={() => attempt(work)}
    />
  );

  if (form) {
    const isDispute = form.answer === "dispute";
    const isStale = history.slice(form.seen).some((line) => line.kind !== "agreed");
    return (
      <ScoreForm
        club={club}
        players={players}
        start={isDispute ? undefined : points}
        prompt={isDispute ? t("result-dispute-prompt") : t("result-prompt")}
        label={isDispute ? t("result-dispute-send") : t("result-correct-send")}
        doubt={(typed) => doubtAbout(typed, target)}
        onSend={(typed) => send(form.answer, pointsFor(result.players, players, typed))}
      >
        {isStale && <History club={club} result={result} />}
        <Alert text={error} />
        <div class="row fill">
          <Button label={t("common-back")} onClick={() => setForm(undefined)} />
          {isDispute && button(t("result-dispute-unsure"), () => send("dispute"))}
        </div>
      </ScoreForm>
    );
  }

  const open = (answer: "correct" | "dispute") => () => setForm({ answer, seen: history.length });
  const mayAgree = may("agree") && !may("uphold");
  const agreeing = isDisputed ? t("result-withdraw") : t("result-agree");
  return (
    <>
      <Scoreboard names={namesIn(club, players)} points={points} isStruckOut={isStruckOut} />
      {isDisputed && <p class="caution">{t("result-is-disputed")}</p>}
      {isStruckOut && <p class="caution">{t("result-is-struck-out")}</p>}
      <History club={club} result={result} />
      {result.isInClosedSeason && may("correct") && (
        <p class="quiet">{t("result-closed-season")}</p>
      )}
      <Alert text={error} />
      <div class="stack tight result-answers">
        {result.acceptable.map((offered) =>
          button(
            t("result-accept", {
              name: nameIn(club, result.players[offered[1] > offered[0] ? 1 : 0]),
              high: Math.max(...offered),
              low: Math.min(...offered),
            }),
            () => send("correct", offered),
          ),
        )}
        {may("uphold") && button(t("result-uphold"), () => send("uphold"))}
        {mayAgree &&
          button(agreeing, () => send("agree").then(onAgreed), isDisputed ? undefined : "primary")}
        <div class="row fill">
          {may("dispute") && !may("correct") && (
            <Button label={t("result-dispute")} onClick={open("dispute")} />
          )}
          {may("correct") && (
            <Button
              label={isStruckOut ? t("result-restore") : t("result-correct")}
              onClick={open("correct")}
            />
          )}
          {may("strike_out") && (
            <ConfirmButton
              label={t("result-strike-out")}
              question={t("result-strike-out-question")}
              means={t("result-strike-out-means")}
              weight="grave"
              onSure={() => send("strike_out")}
            />
          )}
        </div>
      </div>
    </>
  );
}
