import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { useHasLasted } from "../ui/timing";

const SETTLING_TIME = 500;

/** The one way forward. It takes the keyboard's focus, since the control that held it has gone. */
export function Onward({ label, onClick }: { label: string; onClick: () => void }) {
  // It appears under the finger that made the last move, so a double tap must not press it.
  const isSettled = useHasLasted(true, SETTLING_TIME);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!document.querySelector("dialog[open]")) button.current?.focus({ preventScroll: true });
  }, []);
  return (
    <button
      type="button"
      class="button primary large"
      ref={button}
      aria-busy={!isSettled}
      onClick={() => isSettled && onClick()}
    >
      <span>{label}</span>
      <Icon name="next" />
    </button>
  );
}
