// A club's tournaments, as its first page lists them.

import { useState } from "preact/hooks";
import { call, useCall } from "../../../lib/backend/api";
import { navigate } from "../../../lib/router/router";
import type {
  ClubView,
  FixtureView,
  OpenTournament,
  TournamentHeading,
  TournamentList,
} from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { LinkRow } from "../../../ui/LinkRow";
import { Mat } from "../../../ui/Mat";
import { addressOf, type ClubProps, nameIn } from "../club";
import { tournamentTitle } from "../pin-up/printouts";
import { GameDialog } from "../season/GameDialog";
import { ActionButton } from "./ActionButton";
import { FormatPicture } from "./Pictures";
import { PlaceCard, TableCard } from "./PlaceCard";
import { wayOfPlaying } from "./plan";
import { isAwaited, isBye, opponentIn } from "./tournament";
import "./tournament.css";

const SHOWN_AT_FIRST = 3;

/** One that is under way, with what it wants of the reader. */
export function OnNow({ club, open }: ClubProps & { open: OpenTournament }) {
  const { own, number, round, players } = open;
  const { fixture, isCheckedIn, code } = own;
  const href = addressOf(club, "tournaments", number);
  const title = tournamentTitle(open.name, open.startedAt);
  const [entering, enter] = useState<FixtureView>();
  const look = "primary large";
  const atTable = entering ?? (fixture && isAwaited(fixture) && fixture);
  if (atTable) {
    const players: [number, number] = [club.me, opponentIn(atTable, club.me) ?? 0];
    return (
      <TableCard table={atTable.table ?? 0} names={players.map((each) => nameIn(club, each))}>
        <p class="quiet">{[title, wayOfPlaying(open)].join(" · ")}</p>
        {code && <Button label={t("tournament-go-to-game")} look={look} href={`/t/${code}`} />}
        {!open.isOnline && (
          <Button label={t("tournament-enter")} look={look} onClick={() => enter(atTable)} />
        )}
        <Button label={t("tournament-all-tables")} href={href} />
        {entering && (
          <GameDialog
            club={club}
            game={entering.game}
            players={players}
            onClose={() => enter(undefined)}
          />
        )}
      </TableCard>
    );
  }
  if (!round && !isCheckedIn && !club.isOrganiser) {
    const checkIn = { club: club.id, tournament: number, members: [club.me] };
    return (
      <PlaceCard
        picture={<FormatPicture format={open.format} />}
        title={t("tournament-will-you-play")}
        note={[title, wayOfPlaying(open)].join(" · ")}
      >
        <ActionButton
          label={t("tournament-check-in")}
          look={look}
          work={() => call("tournaments.check_in", checkIn).then(() => navigate(href))}
        />
      </PlaceCard>
    );
  }
  const stage = round
    ? t("tournament-round-is-on", { round })
    : t("tournament-checked-in", { count: players });
  const yours =
    !round && isCheckedIn
      ? t("tournament-you-are-in")
      : fixture && isBye(fixture) && t("tournament-your-bye");
  return (
    <PlaceCard
      picture={<FormatPicture format={open.format} />}
      title={title}
      note={[stage, yours].filter(Boolean).join(" · ")}
    >
      <Button
        label={round ? t("tournament-go-to-round", { round }) : t("tournament-go-to-check-in")}
        look={look}
        href={href}
      />
    </PlaceCard>
  );
}

function described(club: ClubView, { number, winners, players, ...past }: TournamentHeading) {
  const names = winners.map((each) => nameIn(club, each));
  return {
    title: tournamentTitle(past.name, past.startedAt),
    note: names.length ? t("tournament-won-by", { names, players }) : t("tournament-no-winner"),
    href: addressOf(club, "tournaments", number),
  };
}

export function LastOne({ club, past }: ClubProps & { past: TournamentHeading }) {
  return <Mat picture={<FormatPicture format={past.format} />} {...described(club, past)} />;
}

/** The latest few, and then the rest, a page at a time. */
export function PastRows({
  club,
  list,
  isFirst,
}: ClubProps & { list: TournamentList; isFirst?: boolean }) {
  const [asked, setAsked] = useState(isFirst ? 0 : 1);
  const before = list.past.at(-1)?.number;
  const earlier = useCall("tournaments.list", asked > 1 ? { club: club.id, before } : null, asked);
  const shown = asked ? list.past : list.past.slice(0, SHOWN_AT_FIRST);
  const hasMore = shown.length < list.past.length || (list.hasMore && !earlier.data);
  return (
    <>
      {shown.map((each) => (
        <LinkRow key={each.number} mark={<Icon name="star" />} {...described(club, each)} />
      ))}
      {earlier.data && <PastRows club={club} list={earlier.data} />}
      <Alert text={earlier.error} />
      {hasMore && (
        <LinkRow title={t("tournament-show-earlier")} onClick={() => setAsked(asked + 1)} />
      )}
    </>
  );
}
