// Which of a club's pages an address shows. They all load apart from the rest of the site.

import type { FunctionComponent } from "preact";
import { here } from "../../lib/router/router";
import { t } from "../../lib/words";
import { Problem } from "../../ui/Page";
import { ClubHome } from "./ClubHome";
import { type ClubProps, useClub } from "./club";
import { DuplicatePage } from "./duplicate/DuplicatePage";
import { PublishedPage } from "./PublishedPage";
import { ClubsPage } from "./roster/ClubsPage";
import { JoinPage } from "./roster/JoinPage";
import { MembersPage } from "./roster/MembersPage";
import { SeasonPage } from "./season/SeasonPage";
import { TournamentPage } from "./tournament/TournamentPage";

/** `rest` is what follows the part's name in the address. */
const PARTS: Record<string, FunctionComponent<ClubProps & { rest: string[] }>> = {
  members: MembersPage,
  season: SeasonPage,
  tournaments: TournamentPage,
  duplicates: DuplicatePage,
};

function OneClub({ id, part = "", rest }: { id: string; part?: string; rest: string[] }) {
  const { data: club, error } = useClub(id);
  if (!club) return error ? <Problem title={t("club-cannot-open")} message={error} /> : null;
  const Part = (Object.keys(PARTS).includes(part) && PARTS[part]) || ClubHome;
  return <Part club={club} rest={rest} />;
}

export function ClubPages({ id }: { id: string }) {
  const [, section, , part, ...rest] = here().path.split("/");
  if (section === "join") return <JoinPage invitation={id} />;
  if (section === "results") return <PublishedPage link={id} />;
  return id ? <OneClub id={id} part={part} rest={rest} /> : <ClubsPage />;
}
