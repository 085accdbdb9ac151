import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useHasLasted } from "../lib/timing";
import type { Scene } from "../lib/wire";
import { type Said, type Saying, say } from "../lib/words";
import type { Card } from "../ui/cards/card";
import { Words } from "../ui/Words";
import { ActionBar } from "./ActionBar";
import type { Order } from "./arrange";
import { Count } from "./Count";
import { type Commands, controls, playCard } from "./controls";
import { GinDialog } from "./GinDialog";
import { Hand } from "./Hand";
import { HiddenHand } from "./HiddenHand";
import { KnockDialog } from "./KnockDialog";
import { Moment } from "./Moment";
import { actor, announcement, nameOf } from "./narrate";
import { Piles, PileTool } from "./Piles";
import { Prompt } from "./Prompt";
import { ShowdownView } from "./ShowdownView";
import { ShownMelds } from "./ShownMelds";
import { SortButton } from "./SortButton";
import { allows, ginAction, isMyTurn, type Names } from "./scene";
import { Travel } from "./Travel";
import "./table.css";
import "./actions.css";

export interface TableProps {
  scene: Scene;
  names: Names;
  /** A portrait for each side. */
  portraits?: ComponentChildren[];
  /** What stands on each side's name plate, where that is more than the name. */
  plates?: ComponentChildren[];
  /** Names a fresh deal, which is then seen to be dealt. */
  deal?: string | null;
  /** The hand's order, where it must outlast this table. */
  order?: [Order, (change: Partial<Order>) => void];
  onAction: (action: string) => void;
  /** With this, passing up gin asks first. The answer comes here, so that nobody need ask again. */
  onConfirmed?: (action: string) => void;
  onUndo?: () => void;
  onSelect?: () => void;
  /** Hears which card is selected, whenever that changes. */
  onChoice?: (card: Card | null) => void;
  /** New advice clears the selection, so that a lit button never plays some other card. */
  advice?: Said | string;
  /** Receives the reason when the player tries something that is not possible. */
  onRefusal: (why: Saying) => void;
  prompt?: { text: Said; urgent?: boolean; isLong?: boolean };
  /** A line under a showdown's sum. */
  footnote?: Said;
  /** Cards, buttons, and "hand", "stock", "pile", "count", "shown" or "sum", to light up. */
  lit?: readonly string[];
  /** The opponent's cards to draw face up. */
  known?: Card[];
  badges?: Record<Card, string>;
  /** Small buttons to the right of the piles, and to their left. */
  tools?: ComponentChildren;
  aids?: ComponentChildren;
  /** Replaces the hand and its count. */
  insteadOfHand?: ComponentChildren;
  /** Replaces the row of buttons. */
  insteadOfActions?: ComponentChildren;
}

const LAY_OFF_PAUSE = 1100;

/** True once lay-offs that the player has not yet seen should move across. */
function useLaidOff(scene: Scene): boolean {
  const sawThem = useRef(true);

  const isOver = scene.result !== null;
  if (!isOver) sawThem.current = scene.shown?.melds.some((meld) => meld.laid.length > 0) ?? false;
  const waited = useHasLasted(isOver, LAY_OFF_PAUSE) && isOver;
  return sawThem.current || waited;
}

/** The one table that games, lessons and puzzles share. It draws a scene and sends actions. */
export function Table(props: TableProps) {
  const { scene, names, lit = [], onAction: act, onRefusal: refuse, onConfirmed } = props;
  const [ownOrder, setOwnOrder] = useState<Order>({ by: "melds", own: [] });
  const [order, setOrder] = props.order ?? [
    ownOrder,
    (change: Partial<Order>) => setOwnOrder({ ...ownOrder, ...change }),
  ];
  const laidOff = useLaidOff(scene);

  // A choice lasts only while the position does, so a tap never confirms a forgotten one.
  const position = `${props.deal} ${scene.moveCount} ${scene.phase} ${scene.hand.loose} ${scene.hand.melds}`;
  const [choice, setChoice] = useState<{
    position: string;
    card?: Card;
    knock?: Card;
    discard?: Card;
  }>();
  useLayoutEffect(() => setChoice(undefined), [JSON.stringify(props.advice)]);
  const chosen = choice?.position === position ? choice : undefined;
  const selected = chosen?.card ?? null;
  useLayoutEffect(() => void props.onChoice?.(selected), [selected]);
  const select = (card?: Card) => setChoice({ position, card });
  /** The gin that a discard of this card would pass up, where that is asked about. */
  const ginInstead = (card: Card) => (onConfirmed ? ginAction(scene, card) : null);
  function answer(action: string, wasWarned = true) {
    select();
    ((wasWarned && onConfirmed) || act)(action);
  }
  const commands: Commands = {
    act: (action) => answer(action, false),
    refuse,
    discard: (card) =>
      ginInstead(card) && allows(scene, `discard ${card}`)
        ? setChoice({ position, card: chosen?.card, discard: card })
        : commands.act(`discard ${card}`),
    confirmKnock: (knock) => setChoice({ position, card: chosen?.card, knock }),
    undo: () => props.onUndo?.(),
  };
  const canPlayCard = isMyTurn(scene) && !props.insteadOfActions;

  function tap(card: Card) {
    props.onSelect?.();
    if (card !== selected) select(card);
    else if (canPlayCard) playCard(scene, card, commands);
    else select();
  }

  function playOnto(card: Card | null, target: string) {
    const onto = scene.shown?.melds[Number(target)]?.cards[0];
    if (!card) refuse(say("table-choose-first"));
    else if (onto) commands.act(`layoff ${card} on ${onto}`);
    else commands.discard(card);
  }

  const hidden = (side: 0 | 1) => (
    <HiddenHand
      scene={scene}
      side={side}
      name={props.plates?.[side] ?? nameOf(side, names)}
      portrait={props.portraits?.[side]}
      lit={lit}
      known={(side && props.known) || []}
    />
  );
  const isDiscarding = scene.phase === "discard" && isMyTurn(scene);
  const showdown = scene.result?.kind === "draw" ? null : scene.result;
  const middle = scene.shown ? (
    <ShownMelds
      shown={scene.shown}
      knocker={actor(scene.turn ? 0 : 1, names, scene.watching)}
      selected={selected}
      lit={lit}
      onMeld={(index) => playOnto(selected, String(index))}
    />
  ) : (
    <>
      {hidden(1)}
      <Piles
        scene={scene}
        lit={lit}
        inviting={canPlayCard}
        onStock={() => commands.act("draw")}
        onPile={() => (isDiscarding ? playOnto(selected, "pile") : commands.act("take"))}
      />
    </>
  );
  // After the player's own knock, their melds lie in the middle and not in their hand.
  const held = scene.shown && scene.turn === 1 ? { ...scene.hand, melds: [] } : scene.hand;
  const hasHand = !showdown && !props.insteadOfHand && !scene.watching;
  const hand = hasHand && (
    <Hand
      hand={held}
      order={order}
      selected={selected}
      drawn={scene.drawn}
      lit={lit}
      badges={props.badges ?? {}}
      onTap={tap}
      onReorder={(cards) => setOrder({ by: "own", own: cards })}
      onDrop={playOnto}
    />
  );
  // A lesson or a puzzle needs no sorting, unless the player has moved a card.
  const canSort = hasHand && (props.order || order.by !== "melds");
  const deal = scene.moveCount === 0 ? (props.deal ?? null) : null;
  const gin = chosen?.discard && ginInstead(chosen.discard);
  // Not for players: classes.
  const promptLook = props.prompt?.urgent
    ? "urgent paper"
    : scene.knocks.length
      ? "chance"
      : props.prompt?.isLong
        ? "long"
        : "";

  return (
    <Travel position={position} deal={deal}>
      {showdown ? (
        <ShowdownView
          showdown={showdown}
          plates={props.plates}
          names={names}
          watching={scene.watching}
          laidOff={laidOff}
          footnote={props.footnote}
          lit={lit}
        />
      ) : (
        <>
          {middle}
          {!scene.shown && (
            <div class="tools aids">
              {canSort && <SortButton by={order.by} onSort={(by) => setOrder({ by })} />}
              <PileTool scene={scene} />
              {props.aids}
            </div>
          )}
          <div class="tools">{props.tools}</div>
          {props.prompt && <Prompt said={props.prompt.text} look={promptLook} />}
          {props.insteadOfHand ?? (scene.watching ? !scene.shown && hidden(0) : hand)}
        </>
      )}
      <div class={`actions ${props.insteadOfActions ? "free" : ""}`}>
        {hasHand && <Count scene={scene} selected={selected} lit={lit.includes("count")} />}
        {props.insteadOfActions ?? (
          <ActionBar controls={controls(scene, selected, commands)} lit={lit} />
        )}
      </div>
      <Moment scene={scene} deal={deal} />
      {chosen?.knock && (
        <KnockDialog
          knocks={scene.knocks}
          card={chosen.knock}
          gin={ginInstead(chosen.knock)}
          onKnock={answer}
          onCancel={() => select(chosen.card)}
        />
      )}
      {chosen?.discard && gin && (
        <GinDialog
          gin={gin}
          card={chosen.discard}
          onAction={answer}
          onCancel={() => select(chosen.card)}
        />
      )}
      <p class="unseen" aria-live="polite">
        <Words said={announcement(scene, names)} plain />
      </p>
    </Travel>
  );
}
