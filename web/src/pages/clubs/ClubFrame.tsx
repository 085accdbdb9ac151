import type { ComponentChildren } from "preact";
import { useInbox } from "../../features/inbox/inbox";
import { isChallenge } from "../../features/inbox/waiting";
import { shownName } from "../../features/invitations/names";
import { say, t } from "../../lib/words";
import { Face } from "../../ui/Face";
import { Mat } from "../../ui/Mat";
import { Page } from "../../ui/Page";
import { addressOf, type ClubProps } from "./club";
import "../../ui/page-tabs.css";
import "./club-frame.css";

const TABS = {
  play: say("club-tab-play"),
  season: say("club-tab-season"),
  members: say("club-tab-members"),
};

interface Props extends ClubProps {
  tab: keyof typeof TABS;
  children: ComponentChildren;
}

/** A member who is asked to play may well be here, and not on Home. */
function Challenges() {
  return (useInbox().list?.games ?? [])
    .filter(isChallenge)
    .map(({ id, about: [asker = ""] }) => (
      <Mat
        key={id}
        picture={<Face name={asker} />}
        title={t("inbox-challenges-you", { name: shownName(asker) })}
        mark={t("seats-accept")}
        href={`/t/${id}`}
      />
    ));
}

/** The club's name, and its three tabs. */
export function ClubFrame({ club, tab, children }: Props) {
  const tabs = (
    <nav class="page-tabs club-tabs" aria-label={t("club-parts")}>
      {Object.entries(TABS).map(([part, label]) => (
        <a
          key={part}
          href={part === "play" ? addressOf(club) : addressOf(club, part)}
          aria-current={part === tab && "page"}
        >
          {t(label)}
        </a>
      ))}
    </nav>
  );
  return (
    <Page title={club.name} beside={tabs} felt>
      {club.isClosed && <p class="caution club-closed">{t("club-closed-notice")}</p>}
      <Challenges />
      {children}
    </Page>
  );
}
