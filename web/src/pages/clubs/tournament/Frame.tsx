import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon";
import { Page } from "../../../ui/Page";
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
  return <div class="stack next-step">{children}</div>;
}
