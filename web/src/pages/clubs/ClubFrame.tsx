import type { ComponentChildren } from "preact";
import { t } from "../../lib/words";
import { Page } from "../../ui/Page";
import { addressOf, type ClubProps } from "./club";

interface Props extends ClubProps {
  tab: "play" | "season" | "members";
  children: ComponentChildren;
}

/** The club's name, and its three tabs. */
export function ClubFrame({ club, tab, children }: Props) {
  return (
    <Page title={club.name}>
      <nav aria-label={t("club-parts")} class="row">
        <a href={addressOf(club)} aria-current={tab === "play" && "page"}>
          {t("club-tab-play")}
        </a>
        <a href={addressOf(club, "season")} aria-current={tab === "season" && "page"}>
          {t("club-tab-season")}
        </a>
        <a href={addressOf(club, "members")} aria-current={tab === "members" && "page"}>
          {t("club-tab-members")}
        </a>
      </nav>
      {children}
    </Page>
  );
}
