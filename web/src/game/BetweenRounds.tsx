import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { verdict } from "./GameOver";
import { dealsAwaitingMe, type Picture, sideName } from "./picture";

interface Props {
  table: Picture;
  onReady: () => void;
  onResult: () => void;
}

/** What stands in for the table's buttons while there is no move to make. */
export function BetweenRounds({ table, onReady, onResult }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const isOver = table.status === "over";
  const canGoOn = isOver || dealsAwaitingMe(table).length > 0;
  useLayoutEffect(() => {
    if (canGoOn && !document.querySelector("dialog[open]"))
      button.current?.focus({ preventScroll: true });
  }, [canGoOn]);
  if (canGoOn) {
    return (
      <button
        type="button"
        class="button primary large"
        ref={button}
        onClick={isOver ? onResult : onReady}
      >
        <span>{isOver ? verdict(table) : "Next round"}</span>
        <Icon name="next" />
      </button>
    );
  }
  if (!table.board?.scene.result && table.board) return <span>You are watching this round.</span>;
  const awaited = [...new Set(table.nextDeals.flatMap((deal) => deal.awaited))];
  return (
    <span role="status">
      Waiting for {awaited.length ? sideName(table, awaited) : "the others to finish"}…
    </span>
  );
}
