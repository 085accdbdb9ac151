import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { timeLeft, useRedrawEvery } from "../../features/inbox/timeLeft";
import { isDue } from "../../features/inbox/waiting";
import type { ClubOnHome, InboxGame, RoundPlace } from "../../lib/wire";
import { formatted, t } from "../../lib/words";
import { Face } from "../../ui/Face";
import { Mat } from "../../ui/Mat";
import "./inbox.css";

export interface ClubsProps {
  clubs: ClubOnHome[];
  games: InboxGame[];
}

/** The rest are a tap away, unless they need the member. */
const MOST_QUIET = 2;

const needsMember = ({ place, duplicate }: ClubOnHome) =>
  duplicate || place?.state === "playing" || place?.state === "check_in";

function noteOn({ state, round, table, opponent }: RoundPlace): string {
  switch (state) {
    case "check_in":
      return t("online-home-starting");
    case "checked_in":
      return t("online-home-checked-in");
    case "playing":
      return t("online-home-table", { table: table ?? 0, name: opponent ?? "" });
    case "bye":
      return t("online-home-bye", { round });
    case "waiting":
    case "watching":
      return t("online-home-round", { round });
  }
}

function Row({ club, game, waited }: { club: ClubOnHome; game?: InboxGame; waited: number }) {
  const { id, name, place } = club;
  const [face, title] = [<Face key={id} name={name} />, <bdi key={id}>{name}</bdi>];
  if (!place) {
    return <Mat picture={face} title={title} note={t("online-home-club")} href={`/clubs/${id}`} />;
  }
  const { state, table, code, secondsLeft } = place;
  const isMine = game && isDue(game);
  const isOn = game && (!game.slow || game.state === "paired");
  const turn = isOn ? t("online-home-ready") : isMine && t("inbox-your-turn");
  const limits = [secondsLeft, isMine ? game.secondsLeft : null].filter((each) => each !== null);
  return (
    <Mat
      picture={table ? <span class="disc mat-count">{formatted(table)}</span> : face}
      title={title}
      note={noteOn(place)}
      mark={state === "check_in" ? t("online-home-check-in") : turn || undefined}
      foot={state === "playing" && limits.length > 0 && timeLeft(Math.min(...limits) - waited)}
      href={code ? `/t/${code}` : `/clubs/${id}/tournaments/${place.tournament}`}
    />
  );
}

/** A row for each of the member's clubs, which says what to do if a tournament is on. */
export function Clubs({ clubs, games }: ClubsProps) {
  useRedrawEvery(30);
  const waited = (Date.now() - useMemo(Date.now, [clubs])) / 1000;
  const shown = clubs.filter((club, place) => place < MOST_QUIET || needsMember(club));
  return (
    <nav class="mats waiting-games home-clubs" aria-label={t("online-home-clubs")}>
      {shown.map((club) => {
        const game = games.find((each) => each.id === club.place?.code);
        return (
          <Fragment key={club.id}>
            {(club.place || !club.duplicate) && <Row club={club} game={game} waited={waited} />}
            {club.duplicate && (
              <Mat
                picture={<Face name={club.name} />}
                title={<bdi>{club.name}</bdi>}
                note={t("online-home-duplicate")}
                href={`/clubs/${club.id}/duplicates/${club.duplicate}`}
              />
            )}
          </Fragment>
        );
      })}
      {shown.length < clubs.length && <a href="/clubs">{t("online-home-all")}</a>}
    </nav>
  );
}
