import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CARD_SIZES, useSettings } from "../lib/settings";
import { listed, t } from "../lib/words";
import { CardFace } from "../ui/cards/CardFace";
import { type Card, meldKind, spoken } from "../ui/cards/card";
import { arrange, inTwoRows, moved, type Order, type Row } from "./arrange";
import { dropTarget, type Point, startDrag } from "./drag";
import { fitHand, labelPlace, place, widthOf } from "./fit";
import { useBox } from "./useBox";
import "./hand.css";
import type { Layout } from "../lib/wire";

interface Props {
  hand: Layout;
  order: Order;
  selected: Card | null;
  drawn: Card | null;
  lit: readonly string[];
  /** A short note on some cards, such as the risk of discarding each. */
  badges: Record<Card, string>;
  onTap: (card: Card) => void;
  onReorder: (cards: Card[]) => void;
  onDrop: (card: Card, target: string) => void;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -11, End: 11 };

/** The hand's rows, which remember where each card was until the player sorts afresh. */
function useRows(hand: Layout, order: Order, count: number, most: number): Row[] {
  const groups = arrange(hand, order);
  const last = useRef({ by: order.by, rows: [] as Row[] });
  return useMemo(() => {
    const isResorted = order.by !== last.current.by && order.by !== "own";
    const before = isResorted || last.current.rows.length === 1 ? [] : last.current.rows;
    const rows = count === 1 ? [groups] : inTwoRows(groups, most, before);
    last.current = { by: order.by, rows };
    return rows;
  }, [JSON.stringify(groups), order.by, count, most]);
}

export function Hand(props: Props) {
  const { hand, selected, lit, badges } = props;
  const [{ cardSize }] = useSettings();
  const [ref, box] = useBox<HTMLFieldSetElement>();
  const { rows, cardWidth, trim, most } = fitHand(box, CARD_SIZES[cardSize]);
  const groups = place(useRows(hand, props.order, rows, most), box.width, cardWidth);
  const cards = groups.flatMap((group) => group.cards);
  const buttons = () => [...(ref.current?.querySelectorAll("button") ?? [])];

  // One card at a time is in the tab order, and the arrow keys move among them.
  const [cursor, setCursor] = useState({ card: "", index: 0 });
  const current = cards.includes(cursor.card) ? cursor.card : (cards[cursor.index] ?? cards.at(-1));
  const hadFocus = ref.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) buttons()[cards.indexOf(current ?? "")]?.focus({ preventScroll: true });
  });

  function onKey(event: KeyboardEvent, card: Card) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const to = Math.min(Math.max(cards.indexOf(card) + step, 0), cards.length - 1);
    if (event.shiftKey) props.onReorder(moved(cards, card, to));
    else buttons()[to]?.focus();
  }

  function onRelease(card: Card, at: Point, distance: number) {
    // A card that has barely moved was a shaky tap, which may select but never confirm.
    if (distance < cardWidth * 0.45) return card !== selected && props.onTap(card);
    const target = dropTarget(at);
    if (target) return props.onDrop(card, target);
    const distances = buttons().map((button) => {
      const box = button.getBoundingClientRect();
      return Math.hypot(box.x + box.width * 0.4 - at.x, box.y + box.height / 2 - at.y);
    });
    const nearest = Math.min(...distances);
    const to = distances.indexOf(nearest);
    if (cards[to] !== card && nearest < cardWidth * 2) props.onReorder(moved(cards, card, to));
  }

  return (
    <fieldset
      ref={ref}
      class={`hand ${lit.includes("hand") ? "lit" : ""}`}
      style={{ "--rows": rows, "--card-width": `${cardWidth}px`, "--trim": `${trim}px` }}
      data-repeats
      aria-label={t("table-your-hand")}
    >
      {groups.map(
        (group) =>
          (group.label === "set" || group.label === "run") && (
            <span
              key={`${group.row} ${group.cards[0]}`}
              class="plate"
              style={{
                left: group.left,
                "--row": group.row,
                width: widthOf(group),
                justifyContent: labelPlace(group, groups, props.drawn),
              }}
              aria-hidden="true"
            >
              {t(group.label === "set" ? "table-set" : "table-run")}
            </span>
          ),
      )}
      {groups.flatMap((group) =>
        group.cards.map((card, i) => {
          const meld = hand.melds.find((each) => each.includes(card));
          const isDrawn = card === props.drawn;
          const notes = [
            spoken(card),
            meld && t(meldKind(meld) === "set" ? "table-in-set" : "table-in-run"),
            isDrawn && t("table-just-drawn"),
            badges[card],
          ];
          const seen = i < group.cards.length - 1 ? group.step : group.width;
          const marks = [lit.includes(card) && "lit", meld && !group.label && "melded"];
          return (
            <button
              key={card}
              type="button"
              class={["card", ...marks].filter(Boolean).join(" ")}
              style={{
                left: group.left + i * group.step,
                width: group.width,
                "--row": group.row,
                "--seen": seen / cardWidth,
              }}
              data-card={card}
              data-from="stock"
              data-melded={meld && ""}
              aria-label={listed(
                notes.flatMap((note) => note || []),
                "comma",
              )}
              aria-pressed={card === selected}
              tabIndex={card === current ? 0 : -1}
              onFocus={() =>
                card !== cursor.card && setCursor({ card, index: cards.indexOf(card) })
              }
              onClick={() => props.onTap(card)}
              onKeyDown={(event) => onKey(event, card)}
              onPointerDown={(event) =>
                startDrag(event, (at, distance) => onRelease(card, at, distance))
              }
            >
              <CardFace card={card} />
              {isDrawn && (
                <span class="badge new" aria-hidden="true">
                  {t("table-new")}
                </span>
              )}
              {badges[card] && (
                <span class="badge note" aria-hidden="true">
                  {badges[card]}
                </span>
              )}
            </button>
          );
        }),
      )}
    </fieldset>
  );
}
