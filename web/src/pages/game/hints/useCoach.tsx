import { useEffect, useState } from "preact/hooks";
import { litBy } from "../../../features/coach/advice";
import { call } from "../../../lib/backend/api";
import { useSettings } from "../../../lib/settings";
import { useHasLasted } from "../../../lib/timing";
import type { Aids, Hint, Judged } from "../../../lib/wire";
import { percent, type Said, say, sayingOf, t } from "../../../lib/words";
import { allows, isMyTurn } from "../../../table/scene";
import { Tool } from "../../../table/Tool";
import type { Card } from "../../../ui/cards/card";
import { Dialog } from "../../../ui/Dialog";
import type { Board } from "../connection/snapshot";
import { AreYouSure } from "./AreYouSure";
import { CardMap } from "./CardMap";
import { HelpfulCards, helpfulCards } from "./HelpfulCards";
import { WhyNot } from "./WhyNot";
import "./hints.css";

interface Setting {
  table: string;
  board: Board;
  allowed: boolean;
  play: (action: string) => void;
  say: (words: Said | null) => void;
  /** For news that outlasts the move. */
  mention: (words: Said) => void;
}

const CHECK_TIME_LIMIT = 5000;
const NOTICEABLE_WAIT = 500;

/** State that is forgotten once the table moves on, along with any answer that arrives late. */
function useForPly<T>(ply: number): [T | undefined, (value?: T) => void] {
  const [held, setHeld] = useState<{ ply: number; value?: T }>();
  return [
    held?.ply === ply ? held.value : undefined,
    (value) => setHeld((before) => (before && before.ply > ply ? before : { ply, value })),
  ];
}

/** The coach at a live table: hints, a check before each move, and what it can count. */
export function useCoach({ table, board, allowed, play, say: tell, mention }: Setting) {
  const { scene, ply } = board;
  const [settings] = useSettings();
  const [hint, setHint] = useForPly<Hint>(ply);
  const [doubted, setDoubted] = useForPly<Judged>(ply);
  const [aids, setAids] = useForPly<Aids>(ply);
  const [open, setOpen] = useState<"helpful" | "map" | null>(null);
  const [isAsking, setAsking] = useForPly<boolean>(ply);
  const [chosen, setChosen] = useState<Card | null>(null);
  const [isJudging, setJudging] = useState(false);
  const isSlow = useHasLasted(isJudging, NOTICEABLE_WAIT) && isJudging;
  const at = { code: table, ply };

  const wantsAids = settings.outs || settings.risks || settings.cardMap;
  const showsAids = allowed && wantsAids && !scene.watching && !scene.shown && !scene.result;
  useEffect(() => {
    if (showsAids) call("analysis.aids", at).then(setAids, () => undefined);
  }, [showsAids, ply]);

  async function act(action: string) {
    const isLegal = allows(scene, action);
    const isChoice = isLegal && scene.legal.length > 1 && action !== hint?.action;
    if (!allowed || !settings.tutor || !isChoice) return play(action);
    if (isJudging) return;
    setJudging(true);
    // A coach that cannot answer must not hold up the game.
    const patience = new AbortController();
    const limit = setTimeout(() => patience.abort(), CHECK_TIME_LIMIT);
    const judged = await call("analysis.tutor", { ...at, action }, patience.signal).catch(
      () => null,
    );
    clearTimeout(limit);
    setJudging(false);
    if (!judged) mention(say("hints-unchecked"));
    if (judged?.costly) setDoubted(judged);
    else play(action);
  }

  function showBetter({ better, exception, reasons }: Judged) {
    setDoubted();
    if (better)
      setHint({
        text: [say("advice-do", { move: better.label }), ...exception, ...reasons.slice(0, 1)],
        action: better.action,
      });
  }

  const canQuestion = !!hint && scene.legal.length > 1;
  function askForHint() {
    tell(null);
    if (!isMyTurn(scene)) return tell(say("hints-not-your-turn"));
    if (canQuestion) return setAsking(true);
    call("analysis.hint", at).then(setHint, (error) => tell(sayingOf(error)));
  }

  const isDiscarding = scene.phase === "discard" && isMyTurn(scene);
  const risks = aids && showsAids && settings.risks && isDiscarding ? aids.risks : {};
  const known = Object.entries((showsAids && settings.cardMap && aids?.cards) || {});
  const close = () => setOpen(null);
  return {
    act,
    words: hint?.text,
    waiting: isSlow ? say("hints-checking") : null,
    lit: hint ? litBy(hint.action, scene) : [],
    badges: Object.fromEntries(Object.entries(risks).map(([card, risk]) => [card, percent(risk)])),
    known: known.flatMap(([card, [place]]): Card[] => (place === "theirs" ? [card] : [])),
    askForHint: allowed && !scene.watching && !scene.result ? askForHint : null,
    hintLabel: t(canQuestion ? "judged-why" : "hints-hint"),
    onChoice: setChosen,
    aidTools: showsAids && (
      <>
        {settings.outs && (
          <Tool
            figure={aids ? helpfulCards(aids, chosen)[0].length : "…"}
            label={t("hints-helpful")}
            onClick={() => setOpen("helpful")}
          />
        )}
        {settings.cardMap && (
          <Tool icon="grid" label={t("hints-cards")} onClick={() => setOpen("map")} />
        )}
      </>
    ),
    dialogs: (
      <>
        {doubted && (
          <AreYouSure
            move={doubted}
            onRethink={() => setDoubted()}
            onShow={() => showBetter(doubted)}
            onPlay={() => {
              setDoubted();
              play(doubted.action);
            }}
          />
        )}
        {isAsking && hint && (
          <WhyNot
            table={table}
            ply={ply}
            scene={scene}
            hinted={hint.action}
            chosen={chosen}
            onClose={() => setAsking()}
          />
        )}
        {open && showsAids && (
          <Dialog
            title={t(open === "helpful" ? "hints-helpful-title" : "hints-map-title")}
            onClose={close}
          >
            {aids &&
              (open === "helpful" ? (
                <HelpfulCards aids={aids} chosen={chosen} />
              ) : (
                <CardMap aids={aids} />
              ))}
          </Dialog>
        )}
      </>
    ),
  };
}
