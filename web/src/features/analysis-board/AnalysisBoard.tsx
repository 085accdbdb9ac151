import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move } from "../../lib/wire";
import { type Said, say, t } from "../../lib/words";
import { announcement, instruction } from "../../table/narrate";
import { Screen } from "../../table/Screen";
import { allows, isMyTurn, type Names } from "../../table/scene";
import { Table } from "../../table/Table";
import { Tool } from "../../table/Tool";
import { usePanelPlace } from "../../table/usePanelPlace";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import type { Card } from "../../ui/cards/card";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { useScrollCue } from "../../ui/useScrollCue";
import { Words } from "../../ui/Words";
import { isSlip, litBy } from "../coach/advice";
import { AboutPosition } from "./AboutPosition";
import { Choices } from "./Choices";
import { OnMade, OnMove } from "./Comment";
import { MoveList, Story } from "./MoveList";
import { ShareDialog } from "./ShareDialog";
import type { Made, Stop } from "./stops";
import { type Depths, useAnalysis } from "./useAnalysis";
import { usePlayOn } from "./usePlayOn";
import { type Case, WhyDialog } from "./WhyDialog";
import "./analysis.css";

interface Props extends Depths {
  title: string;
  caption: string;
  /** Goes at the end of the top bar. */
  exit: ComponentChildren;
  names: Names;
  isComputer?: boolean;
  /** A stop must stay the same object for as long as it is shown. */
  stops: Stop[];
  /** What was played from each. */
  moves?: (Made | undefined)[];
  at?: number;
  onGo?: (index: number) => void;
  /** The moves before the first stop. */
  story?: Move[];
  /** Above and below the coach's comment. */
  before?: ComponentChildren;
  after?: ComponentChildren;
  /** Heads the list of moves. */
  overview?: ComponentChildren;
  /** Whether to hide cards of the opponent's that the player could not see. */
  hidesTheirs?: boolean;
  aids?: ComponentChildren;
  /** The row of buttons, given the board's own button, which tries a move or plays on. */
  buttons: (own: ComponentChildren, isAsking: boolean) => ComponentChildren;
}

const TABS = {
  choices: say("board-tab-choices"),
  moves: say("board-tab-moves"),
  position: say("board-tab-position"),
};
type Tab = keyof typeof TABS;

/** A value that is forgotten when the key changes. */
function useWhile<T>(key: unknown): [T | undefined, (value?: T) => void] {
  const [held, setHeld] = useState<{ key: unknown; value?: T }>();
  useLayoutEffect(() => setHeld(undefined), [key]);
  return [held?.key === key ? held?.value : undefined, (value) => setHeld({ key, value })];
}

/** The real table, with the coach to question. Reviews, the analyser and puzzles all end here. */
export function AnalysisBoard(props: Props) {
  const { title, stops, at = 0, moves = [], story = [] } = props;
  const origin = stops[at] as Stop;
  const isWide = usePanelPlace() === "beside";
  const [tab, setTab] = useState<Tab>("choices");
  const [dialog, setDialog] = useState<"analysis" | "why" | "share">();
  const close = () => setDialog(undefined);
  const playOn = usePlayOn(origin, (words) => setRemark(words));
  const isPlaying = !!playOn.stops;
  const stop = playOn.stops?.[playOn.at] ?? origin;
  const { scene } = stop;
  const names: Names = isPlaying ? [t("common-you"), ""] : props.names;
  const key = `${at} ${isPlaying} ${playOn.at}`;
  const [asked, setAsked] = useWhile<string>(key);
  const [remark, setRemark] = useWhile<Said>(key);

  const commentBox = useScrollCue<HTMLElement>();
  useLayoutEffect(() => void commentBox.current?.scrollTo(0, 0), [key, asked]);

  const [listPicks, setListPicks] = useState(0);
  const tapped = useRef<string>();

  const made = isPlaying ? undefined : moves[at];
  const isMine = scene.turn === 0;
  const isWanted = isWide || dialog === "analysis" || !!asked || !(made || isPlaying);
  const { position, analysis, error, retry, deeper } = useAnalysis(stop, isWanted, props);
  const rows = analysis?.moves ?? [];
  const [best] = rows;
  const askedMove = rows.find((move) => move.action === asked);

  function ask(action?: string) {
    const [, card = ""] = action?.split(" ") ?? [];
    const isLegal = !action || !isMine || allows(scene, action);
    const isBarred = !isLegal && card === scene.barred;
    setRemark(isBarred ? say("board-just-taken", { card }) : undefined);
    setAsked(isLegal ? action : undefined);
  }
  const askAtTable = (action?: string) =>
    isMine && position && ask(action === "draw" && scene.phase === "offer" ? "pass" : action);
  /** Choosing from the list puts the raised card back, which must not undo that choice. */
  function askInList(action?: string) {
    tapped.current = undefined;
    setListPicks(listPicks + 1);
    ask(action);
  }
  function askAboutCard(card: Card | null) {
    if (isPlaying || !(card || tapped.current)) return;
    tapped.current = card ? `discard ${card}` : undefined;
    askAtTable(tapped.current);
  }
  function tryMove(action: string) {
    close();
    playOn.play(action, position);
  }

  /** The move that the coach is speaking of. */
  function subject(): Case | undefined {
    if (askedMove && asked !== made?.action) {
      const opening = say(
        !isMine ? "board-in-their-seat" : askedMove === best ? "board-the-best" : "board-why-not",
        { move: askedMove.label },
      );
      return { position, opening, move: askedMove, best };
    }
    if (playOn.lastTurn) {
      const { judged: move, from } = playOn.lastTurn;
      const opening = say("judged-you-chose", { move: move.label });
      return { position: from, opening, move, best: move.better };
    }
    if (made?.verdict) return { position, move: made.verdict, best: made.verdict.better };
    return best && !isPlaying && stops.length === 1 ? { position, move: best } : undefined;
  }
  const spoken = subject();

  function comment() {
    if (remark) return <Words as="p" class="correction" said={remark} />;
    if (made && !spoken?.opening) return <OnMade made={made} name={names[1]} />;
    if (spoken) return <OnMove {...spoken} />;
    if (isPlaying)
      return <p>{t(origin.deal ? "board-play-true-cards" : "board-play-dealt-cards")}</p>;
    if (stops.length === 1) return waiting;
    return <Words as="p" said={announcement(scene, names)} />;
  }

  const waiting = error ? (
    <>
      <Alert text={error} />
      <Button label={t("common-try-again")} onClick={retry} />
    </>
  ) : (
    <p class="quiet">{t(position ? "board-thinking" : "board-no-choice")}</p>
  );
  const line = isPlaying ? playOn.made : moves;
  const hasMoves = story.length > 0 || line.some(Boolean);
  const go = (index: number) => {
    close();
    props.onGo?.(index);
  };
  const tabs = (
    <div class="tabs">
      {(Object.keys(TABS) as Tab[])
        .filter((name) => name !== "moves" || hasMoves)
        .map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
            {t(TABS[name])}
          </button>
        ))}
    </div>
  );
  const details = (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so the keyboard must reach it
    <section class="details" tabIndex={0} aria-label={t(TABS[tab])} key={tab}>
      {tab === "moves" ? (
        <>
          {!isPlaying && props.overview}
          {story.length > 0 && <Story moves={story} />}
          <MoveList
            moves={line}
            names={names}
            at={isPlaying ? playOn.at : at}
            onGo={isPlaying ? undefined : go}
          />
        </>
      ) : !analysis ? (
        waiting
      ) : (
        <>
          {!isMine && <p class="quiet">{t("board-their-seat")}</p>}
          {tab === "position" ? (
            <AboutPosition analysis={analysis} onShare={() => setDialog("share")} />
          ) : (
            <Choices
              position={position}
              rows={rows}
              played={made?.action}
              open={asked}
              onOpen={askInList}
              onTry={isMine ? tryMove : undefined}
              deeper={deeper}
              withReasons={!isWide}
            />
          )}
        </>
      )}
    </section>
  );

  const own = isMine && position && (
    <Button
      label={t(askedMove ? "board-try-it" : "board-play-on")}
      onClick={askedMove ? () => tryMove(askedMove.action) : playOn.start}
    />
  );
  const leave = <Button label={t("board-back-to-position")} look="primary" onClick={playOn.stop} />;
  const slip = made?.verdict && isSlip(made.verdict) ? made.verdict.better : made?.verdict;
  const advised = isPlaying || !isMine ? undefined : askedMove ? best : made ? slip : best;
  const bar = (
    <>
      <div class="bar-title">
        <b>{isPlaying ? t("board-playing-on") : title}</b>
        <small>{isPlaying ? t("board-nothing-counts") : props.caption}</small>
      </div>
      {position && (isWide || !isPlaying) && (
        <IconButton icon="share" label={t("common-share")} onClick={() => setDialog("share")} />
      )}
      {playOn.lastTurn && (
        <Button label={t("board-take-back")} look="outline playing-on" onClick={playOn.takeBack} />
      )}
      {isPlaying ? (
        <Button label={t("board-stop")} look="outline playing-on" onClick={playOn.stop} />
      ) : (
        props.exit
      )}
    </>
  );
  const panel = (
    <div class="analysis">
      <section
        ref={commentBox}
        class="comment"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: as above
        tabIndex={0}
        aria-label={t("board-coach")}
        aria-live="polite"
      >
        {!isPlaying && !asked && props.before}
        {comment()}
        {!isPlaying && !asked && props.after}
      </section>
      {isWide && tabs}
      {isWide && details}
    </div>
  );
  return (
    <Screen title={title} bar={bar} panel={panel} saying={key}>
      <Table
        scene={scene}
        names={names}
        plates={
          isPlaying
            ? [names[0], t("board-computer")]
            : props.isComputer
              ? [names[0], t("board-computer-named", { name: names[1] })]
              : undefined
        }
        known={props.hidesTheirs && !isPlaying ? [] : stop.known}
        lit={advised ? litBy(advised.action, scene) : []}
        advice={`${key} ${listPicks}`}
        prompt={isPlaying && isWide ? { text: instruction(scene, names) } : undefined}
        onAction={
          isPlaying ? (action) => isMyTurn(scene) && playOn.play(action, position) : askAtTable
        }
        onChoice={askAboutCard}
        onUndo={playOn.takeBack}
        onRefusal={(words) => isPlaying && setRemark(words)}
        aids={!isPlaying && props.aids}
        tools={
          <>
            {(made?.isAwaited ? position : spoken?.position) && (
              <Tool icon="hint" label={t("judged-why")} onClick={() => setDialog("why")} />
            )}
            {!isWide && (
              <Tool icon="list" label={t("board-analysis")} onClick={() => setDialog("analysis")} />
            )}
          </>
        }
        insteadOfActions={
          isPlaying ? (scene.result ? leave : undefined) : props.buttons(own, !!askedMove && isMine)
        }
      />
      {dialog === "analysis" && !isWide && (
        <Dialog title={t("board-analysis")} onClose={close}>
          {tabs}
          {details}
        </Dialog>
      )}
      {dialog === "why" && spoken && (
        <WhyDialog {...spoken} isTheirs={!isPlaying && !isMine} onClose={close} />
      )}
      {dialog === "share" && <ShareDialog position={position} onClose={close} />}
    </Screen>
  );
}
