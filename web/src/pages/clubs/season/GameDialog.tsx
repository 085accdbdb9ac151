import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RefusedDialog } from "../../../features/club-results/RefusedDialog";
import { Scoreboard } from "../../../features/club-results/Scoreboard";
import { enterResult, useUnsent } from "../../../features/club-results/unsent";
import { when } from "../../../lib/days";
import { useHasLasted } from "../../../lib/timing";
import { say, t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { type ClubProps, useFresh } from "../club";
import { ResultStory } from "./ResultStory";
import { ScoreForm } from "./ScoreForm";
import { doubtAbout, namesIn, type Pair, type Played, pointsFor, verdict } from "./scores";
import "./results.css";

/** In milliseconds. After so long with no word of the game, its scores can be typed anyway. */
const PATIENCE = 1200;

interface Props extends ClubProps {
  game: string;
  players: Pair;
  /** If the caller knows whether the game has a result, the dialog need not wait to learn it. */
  hasResult?: boolean;
  /** The same two's last game, if it was so recent that it might be this one. */
  earlier?: Played;
  onClose: () => void;
  children?: ComponentChildren;
}

/** One game: enters its result or, if it has one, shows its history, and disputes or corrects it.
 * `children` go at its foot. */
export function GameDialog({ club, game, players, hasResult, earlier, onClose, children }: Props) {
  const [isTyping, setTyping] = useState(false);
  const [twin, setTwin] = useState<"agreed" | "disputed">();
  const { data, error, refresh } = useFresh("results.show", { club: club.id, game });
  const unsent = useUnsent(club).find((each) => each.game === game);
  const hasWaited = useHasLasted(game, PATIENCE) || !!error;
  const result = data?.result;
  const mayEnter = !club.isClosed && (club.isOrganiser || players.includes(club.me));
  const before = earlier && verdict(club, earlier.players, earlier.points);

  async function enter(points: Pair) {
    const reply = await enterResult({ club: club.id, game, players, points }, club, earlier?.game);
    if (reply?.became === "disputed" || (reply?.became === "agreed" && reply.game !== game))
      setTwin(reply.became);
    else if (reply) return onClose();
    setTyping(false);
    refresh();
  }

  function doubt(points: Pair) {
    const last = earlier && pointsFor(players, earlier.players, earlier.points);
    return String(last) === String(points)
      ? say("result-doubt-again")
      : doubtAbout(points, data?.target);
  }

  const waiting = unsent && pointsFor(players, unsent.players, unsent.points);
  const form = (
    <ScoreForm
      club={club}
      players={players}
      start={waiting}
      prompt={t("result-prompt")}
      label={t("result-send")}
      doubt={doubt}
      onSend={enter}
      onTyping={() => setTyping(true)}
    >
      {earlier && before && (
        <p class="quiet">{t("result-earlier", { when: when(earlier.playedAt), result: before })}</p>
      )}
      {result && !result.isStruckOut && !unsent && (
        <p class="caution">
          {t("result-meanwhile", { result: verdict(club, result.players, result.points) })}
        </p>
      )}
      <a class="result-link" href={`/score?club=${club.id}&game=${game}&players=${players}`}>
        {t("result-use-pad")}
      </a>
    </ScoreForm>
  );

  function body() {
    if (isTyping) return form;
    if (waiting)
      return (
        <>
          <Scoreboard names={namesIn(club, players)} points={waiting} />
          <p class="caution" role="status">
            {t("result-is-waiting")}
          </p>
          <div class="row fill">
            <Button label={t("result-correct")} onClick={() => setTyping(true)} />
            <Button label={t("common-done")} look="primary" onClick={onClose} />
          </div>
        </>
      );
    if (result) {
      // A pairing whose result has been struck out still needs one.
      const isOpenAgain = result.isStruckOut && game.includes(".") && mayEnter;
      return (
        <>
          {twin === "agreed" && <p role="status">{t("result-twin-agreed")}</p>}
          {twin === "disputed" && result.isDisputed && (
            <Alert
              text={result.game === game ? t("result-twin-disputed") : t("result-twin-doubtful")}
            />
          )}
          <ResultStory
            club={club}
            result={isOpenAgain ? { ...result, rights: [] } : result}
            players={players}
            target={data.target}
            refresh={refresh}
            onAgreed={onClose}
          />
          {isOpenAgain && (
            <Button label={t("result-enter")} look="primary" onClick={() => setTyping(true)} />
          )}
        </>
      );
    }
    const isUnknown = twin || (!data && (hasResult ?? !(hasWaited && mayEnter)));
    if (isUnknown) return error ? <Alert text={error} /> : <div class="result-awaited" />;
    return mayEnter ? form : <p>{t("result-none-yet")}</p>;
  }

  if (unsent?.refusal) return <RefusedDialog unsent={unsent} onClose={onClose} />;
  return (
    <Dialog title={t("result-title")} onClose={onClose} staysOpen={isTyping}>
      {body()}
      {children}
    </Dialog>
  );
}
