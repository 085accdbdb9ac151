import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../lib/words";
import { Icon } from "./Icon";
import "./mat.css";

interface Props {
  picture: ComponentChildren;
  title: ComponentChildren;
  note?: ComponentChildren;
  /** A last, short line: a time, a score or how far one has come. */
  foot?: ComponentChildren;
  /** A word or two in brass, before the foot, on a mat that needs the player. */
  mark?: string;
  /** Words for a brass button. A mat that has them leads its page. */
  call?: string;
  done?: boolean;
  href?: string;
  onClick?: () => void;
}

/** A place to go, laid on the felt with its picture. */
export function Mat({
  picture,
  title,
  note,
  foot,
  mark,
  call,
  done = false,
  href,
  onClick,
}: Props) {
  const Control = href ? "a" : "button";
  return (
    <Control class={call ? "abreast mat leading" : "abreast mat"} href={href} onClick={onClick}>
      <span class="mat-picture" aria-hidden="true">
        {picture}
      </span>
      <span class="mat-words">
        {done && (
          <span class="disc mat-done">
            <Icon name="check" />
            <span class="unseen">{t("common-ticked")} </span>
          </span>
        )}
        <b>{title}</b> {note && <span>{note}</span>}{" "}
        {(mark || foot) && (
          <small class="abreast">
            {mark && <strong class="mat-mark">{mark}</strong>} {foot}
          </small>
        )}{" "}
        {call && <span class="button primary">{call}</span>}
      </span>
    </Control>
  );
}

interface ShelfProps {
  title: string;
  /** Stands at the far end of the heading's line. */
  beside?: ComponentChildren;
  children: ComponentChildren;
}

/** A titled part of a felt page. */
export function Shelf({ title, beside, children }: ShelfProps) {
  const heading = useId();
  return (
    <section class="stack tight shelf" aria-labelledby={heading}>
      <div class="row apart shelf-title">
        <h2 id={heading}>{title}</h2>
        {beside}
      </div>
      {children}
    </section>
  );
}

/** How much of something is done. The words beside it say the same. */
export function Meter({ done, of }: { done: number; of: number }) {
  return <span class="mat-meter" style={{ "--share": done / of }} />;
}
