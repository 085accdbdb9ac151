import type { ComponentChildren } from "preact";
import { t } from "../lib/words";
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
  const Control = href ? "a" : "button";
  return (
    <Control class="abreast link-row" href={href} onClick={onClick}>
      {(mark !== undefined || done) && (
        <span class={done ? "disc mark done" : "disc mark"}>
          {done ? <Icon name="check" /> : mark}
          {done && <span class="unseen">{t("common-ticked")} </span>}
        </span>
      )}
      <span class="words">
        {title}
        <small>{note}</small>
      </span>
      <Icon name="next" />
    </Control>
  );
}
