import { useEffect, useRef, useState } from "preact/hooks";
import { api, messageOf } from "../api";
import type { Card } from "../cards/card";
import type { Board } from "../game/picture";
import { useSettings } from "../settings";
import { isMyTurn } from "../table/scene";
import { Tool } from "../table/Tool";
import { Dialog } from "../ui/Dialog";
import { type Aids, type Hint, type Judged, litBy, percent } from "./advice";
import { CardMap, Outs } from "./CardMap";
import "./coach.css";
import { Tutor } from "./Tutor";

interface Setting {
  table: string;
  board: Board;
  allowed: boolean;
  play: (action: string) => void;
  say: (words: string) => void;
}

/** State that is forgotten once the table moves on, along with any answer that arrives late. */
function useForPly<T>(ply: number): [T | undefined, (value?: T) => void] {
  const [held, setHeld] = useState<{ ply: number; value?: T }>();
  return [
    held?.ply === ply ? held.value : undefined,
    (value) => setHeld((before) => (before && before.ply > ply ? before : { ply, value })),
  ];
}

/** Hints, the tutor and the aids at a live table. */
export function useCoach({ table, board, allowed, play, say }: Setting) {
  const { scene, ply } = board;
  const [settings] = useSettings();
  const [hint, setHint] = useForPly<Hint>(ply);
  const [doubted, setDoubted] = useForPly<Judged>(ply);
  const [aids, setAids] = useForPly<Aids>(ply);
  const [open, setOpen] = useState<"outs" | "map" | null>(null);
  const isJudging = useRef(false);
  const ask = <T,>(kind: string, action?: string) =>
    api<T>(`tables/${table}/help/${kind}`, { ply, action });

  const wantsAids = settings.outs || settings.risks || settings.cardMap;
  const showsAids = allowed && wantsAids && !scene.watching && !scene.shown && !scene.result;
  useEffect(() => {
    if (showsAids) ask<Aids>("aids").then(setAids, () => undefined);
  }, [showsAids, ply]);

  async function act(action: string) {
    const isLegal = scene.legal.includes(action.replace(/ \[.*/, ""));
    const isChoice = isLegal && scene.legal.length > 1 && action !== hint?.action;
    if (!allowed || !settings.tutor || !isChoice) return play(action);
    if (isJudging.current) return;
    isJudging.current = true;
    // A tutor that cannot answer must not hold up the game.
    const judged = await ask<Judged>("tutor", action).catch(() => null);
    isJudging.current = false;
    if (judged?.costly) setDoubted(judged);
    else play(action);
  }

  function showBetter({ better, reason }: Judged) {
    setDoubted();
    if (better) setHint({ text: `${better.label}. ${reason}`, action: better.action });
  }

  function askForHint() {
    say("");
    if (!isMyTurn(scene)) return say("Ask for a hint on your own turn.");
    ask<Hint>("hint").then(setHint, (error) => say(messageOf(error)));
  }

  const isDiscarding = scene.phase === "discard" && isMyTurn(scene);
  const risks = aids && showsAids && settings.risks && isDiscarding ? aids.risks : {};
  const known = Object.entries((showsAids && settings.cardMap && aids?.cards) || {});
  const close = () => setOpen(null);
  return {
    act,
    words: hint?.text,
    lit: hint ? litBy(hint.action) : [],
    badges: Object.fromEntries(Object.entries(risks).map(([card, risk]) => [card, percent(risk)])),
    known: known.flatMap(([card, [place]]): Card[] => (place === "theirs" ? [card] : [])),
    hintTool: allowed && !scene.watching && !scene.result && (
      <Tool icon="hint" label="Hint" onClick={askForHint} />
    ),
    aidTools: showsAids && (
      <>
        {settings.outs && (
          <Tool figure={aids?.outs.length ?? "…"} label="Outs" onClick={() => setOpen("outs")} />
        )}
        {settings.cardMap && <Tool icon="grid" label="Cards" onClick={() => setOpen("map")} />}
      </>
    ),
    dialogs: (
      <>
        {doubted && (
          <Tutor
            move={doubted}
            onRethink={() => setDoubted()}
            onShow={() => showBetter(doubted)}
            onPlay={() => {
              setDoubted();
              play(doubted.action);
            }}
          />
        )}
        {open && showsAids && (
          <Dialog title={open === "outs" ? "Your outs" : "Where the cards are"} onClose={close}>
            {aids && (open === "outs" ? <Outs aids={aids} /> : <CardMap aids={aids} />)}
          </Dialog>
        )}
      </>
    ),
  };
}
