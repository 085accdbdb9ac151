import { useEffect, useState } from "preact/hooks";
import { sendResult, useUnsent } from "../../features/club-results/unsent";
import { useNews } from "../../features/news/news";
import { call, messageOf } from "../../lib/backend/api";
import type { ClubView, PadClubGame, ResultDetail, ShownPad } from "../../lib/wire";
import { type Said, say, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { resultOf, tournamentOf } from "./clubGames";
import { type Entry, newId } from "./pads";
import { namesOf } from "./words";

type Points = [number, number];

export function BackToClub({ game, look }: { game: PadClubGame; look: string }) {
  const [tournament, club] = [tournamentOf(game), `/clubs/${encodeURIComponent(game.club)}`];
  return (
    <Button
      label={t(tournament ? "pad-club-back-to-tournament" : "pad-club-back")}
      href={tournament ? `${club}/tournaments/${tournament}` : club}
      look={look}
    />
  );
}

/** What the club has of a game, which is null for nothing and undefined while it is not known. */
function useClubsResult(game: PadClubGame, club?: ClubView) {
  const [has, setHas] = useState<ResultDetail | null>();
  const [sending, setSending] = useState<{ count: number; refusal?: string; sent?: Points }>({
    count: 0,
  });
  const unsent = useUnsent(game.club).find((each) => each.game === game.game);
  const look = () =>
    call("results.show", { club: game.club, game: game.game }).then(
      ({ result }) => setHas(result),
      () => {},
    );
  useEffect(() => void (unsent || look()), [useNews(), !unsent]);

  async function send(points: Points) {
    setHas(undefined);
    setSending(({ count }) => ({ count: count + 1 }));
    const outcome = await sendResult({ ...game, points }, club).then(
      (answer) => ({ sent: answer === "sent" ? points : undefined }),
      (failure) => ({ refusal: messageOf(failure) }),
    );
    setSending(({ count }) => ({ count: count - 1, ...outcome }));
  }
  const refusal = unsent?.refusal ? t(unsent.refusal) : sending.refusal;
  return { has, send, refusal, isSending: sending.count > 0, isKept: !!unsent, sent: sending.sent };
}

function TimeCalled({ pad, onSure }: { pad: ShownPad; onSure: (points: Points) => Promise<void> }) {
  const [isAsking, setAsking] = useState(false);
  const [first = 0, second = 0] = pad.scores.result ?? [];
  const winner = namesOf(pad.setting)[Number(second > first)] ?? "";
  const [most, least] = [Math.max(first, second), Math.min(first, second)];
  const close = () => setAsking(false);
  return (
    <>
      <Button label={t("pad-time-called")} look="pad-aside" onClick={() => setAsking(true)} />
      {isAsking && first === second && (
        <Dialog title={t("pad-time-called")} onClose={close}>
          <p>{t("pad-time-tied")}</p>
          <Button label={t("pad-time-play-on")} look="primary" data-first onClick={close} />
        </Dialog>
      )}
      {isAsking && first !== second && (
        <Confirm
          question={t("pad-time-question")}
          means={t("pad-time-means", { winner, most, least })}
          label={t("pad-club-send")}
          keep={t("pad-time-play-on")}
          weight="advised"
          onSure={() => onSure([first, second])}
          onClose={close}
        />
      )}
    </>
  );
}

interface Props {
  pad: ShownPad;
  game: PadClubGame;
  club?: ClubView;
  /** The entry with which this page last changed the score. Only that sends a result unasked. */
  scored?: string;
  /** Whether any entry has yet to reach the pad. */
  isBehind: boolean;
  write: (entry: Entry) => Promise<void>;
}

/** Sends a club's game to its club, and says what became of it. */
export function ClubResult({ pad, game, club, scored, isBehind, write }: Props) {
  const { has, send, refusal, isSending, isKept, sent } = useClubsResult(game, club);
  const due = resultOf(pad);
  const isNew = scored === pad.last && !isBehind;
  useEffect(() => void (isNew && due && send(due)), [isNew, scored]);

  const [one = "", other = ""] = namesOf(pad.setting);
  const scoreOf = ([first, second]: Points) => say("pad-club-score", { one, first, other, second });
  const inOurOrder = ([first, second]: Points): Points =>
    has?.players[0] === game.players[0] ? [first, second] : [second, first];
  const isOurs = (points: Points | null) => !!points && inOurOrder(points).join() === due?.join();
  const wasSent = (points: Points) => {
    const hasBonuses =
      pad.scores.points.join() !== points.join() && pad.scores.sheets[0]?.columns.length === 1;
    const score = scoreOf(points);
    return hasBonuses
      ? say("pad-club-sent-before-bonuses", { score })
      : say("pad-club-sent", { score });
  };

  function standing(): { said?: Said; isDone?: boolean; canSend?: boolean } {
    if (pad.isRestored) return { said: say("pad-club-restored") };
    if (isSending) return { said: say("pad-club-sending") };
    if (refusal && due) return { canSend: true };
    if (isKept) return { said: say("pad-club-kept") };
    if (has === undefined) return sent ? { said: wasSent(sent), isDone: true } : {};
    if (has === null) return due ? { said: say("pad-club-not-sent"), canSend: true } : {};
    if (has.isStruckOut) return { said: say("pad-club-struck-out"), canSend: !!tournamentOf(game) };
    if (due && isOurs(has.points)) {
      const disputed = has.isDisputed ? [say("pad-club-disputed")] : [];
      return { said: [wasSent(due), ...disputed], isDone: !has.isDisputed };
    }
    const otherwise = say("pad-club-has-other", { score: scoreOf(inOurOrder(has.points)) });
    const wasSaid = has.history.some((line) => line.by === club?.me && isOurs(line.points));
    if (!wasSaid) return { said: otherwise, canSend: true };
    return { said: has.isDisputed ? [otherwise, say("pad-club-objected")] : otherwise };
  }
  const { said, isDone, canSend } = standing();
  const isToSend = !!(canSend && due);
  const isOverdue = isToSend && !has;
  const canCallTime = !pad.scores.winners.length && !pad.isTimeCalled && !pad.isRestored;
  async function callTime(points: Points) {
    await Promise.all([write({ kind: "time", id: newId() }), send(points)]);
  }
  return (
    <section class="stack tight pad-club">
      {said && (
        <p class="told" role="status">
          {isDone && <Icon name="check" />}
          {t(said)}
        </p>
      )}
      <Alert text={due && refusal ? t("pad-club-refused", { cause: refusal }) : null} />
      {isToSend && (
        <Button
          label={t(has ? "pad-club-send-ours" : "pad-club-send")}
          look={isOverdue ? "primary" : "outline"}
          onClick={() => due && send(due)}
        />
      )}
      <div class="row fill">
        {canCallTime && pad.places.length > 0 && !isBehind && (
          <TimeCalled pad={pad} onSure={callTime} />
        )}
        <BackToClub
          game={game}
          look={due ? (isOverdue ? "outline" : "primary large") : "pad-aside"}
        />
      </div>
    </section>
  );
}
