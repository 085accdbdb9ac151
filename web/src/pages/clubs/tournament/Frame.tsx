import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../ui/Icon";
import { Page } from "../../../ui/Page";
import { hasJustAppeared } from "../../../ui/strayTaps";
import "./tournament.css";

interface Props {
  title: string;
  lead?: string;
  back: { href: string; label: string };
  beside?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ title, lead, back, beside, children }: Props) {
  const hero = (
    <div class="tournament-heading">
      <a class="abreast" href={back.href}>
        <Icon name="back" />
        <span>{back.label}</span>
      </a>
      <div class="abreast apart">
        <h1>{title}</h1>
        {beside}
      </div>
      {lead && <p class="lead">{lead}</p>}
    </div>
  );
  return (
    <Page title={title} hero={hero} felt>
      {children}
    </Page>
  );
}

/** The one thing to do next. It stays at the foot of the screen, however long the page is. */
export function NextStep({ children }: { children: ComponentChildren }) {
  const bar = useRef<HTMLDivElement>(null);
  // The last result may bring it, while a finger is on its way to what it covers.
  useLayoutEffect(() => void (bar.current && hasJustAppeared(bar.current)), []);
  return (
    <div ref={bar} class="stack next-step">
      {children}
    </div>
  );
}
