import type { ComponentChildren } from "preact";
import { Page } from "../../../ui/Page";
import { addressOf, type ClubProps } from "../club";
import "./duplicate.css";

interface Props extends ClubProps {
  title: string;
  lead: string;
  children: ComponentChildren;
}

/** A page whose heading leads back to the club. */
export function DuplicateFrame({ club, title, lead, children }: Props) {
  const hero = (
    <div>
      <a class="duplicate-up" href={addressOf(club)}>
        <bdi>{club.name}</bdi>
      </a>
      <h1>{title}</h1>
      <p class="lead">{lead}</p>
    </div>
  );
  return (
    <Page title={title} hero={hero} felt>
      {children}
    </Page>
  );
}
