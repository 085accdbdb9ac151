import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import "./link-row.css";

interface Props {
  title: ComponentChildren;
  note?: ComponentChildren;
  /** Goes before the title, in a circle. */
  mark?: ComponentChildren;
  done?: boolean;
  href?: string;
  onClick?: () => void;
}

/** One line of a list of places to go. */
export function LinkRow({ title, note, mark, done = false, href, onClick }: Props) {
  const inside = (
    <>
      {(mark !== undefined || done) && (
        <span class={done ? "mark done" : "mark"}>
          {done ? <Icon name="check" /> : mark}
          {done && <span class="unseen">Done: </span>}
        </span>
      )}
      <span class="words">
        {title}
        <small>{note}</small>
      </span>
      <Icon name="next" />
    </>
  );
  return href ? (
    <a class="link-row" href={href} onClick={onClick}>
      {inside}
    </a>
  ) : (
    <button type="button" class="link-row" onClick={onClick}>
      {inside}
    </button>
  );
}
