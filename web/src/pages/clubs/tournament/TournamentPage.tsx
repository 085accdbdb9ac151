import { useEffect, useRef } from "preact/hooks";
import { navigate } from "../../../lib/router/router";
import type { TournamentView } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Problem } from "../../../ui/Page";
import { addressOf, type ClubProps, useFresh } from "../club";
import { BigScreen } from "../pin-up/BigScreen";
import { roundTitle, tournamentTitle } from "../pin-up/printouts";
import { CheckIn } from "./CheckIn";
import { Ending } from "./Ending";
import { Frame } from "./Frame";
import { Menu } from "./Menu";
import { ChangePlan, NewTournament } from "./PlanPages";
import { FORMATS, isSlow, wayOfPlaying } from "./plan";
import { Round } from "./Round";
import { acting, isAwaited, type TournamentProps } from "./tournament";

/** In seconds, for the big screen and an organiser. A player is told of all that concerns them. */
const BETWEEN_CLOSE_LOOKS = 4;

export function TournamentPage({ club, rest: [name = "", part] }: ClubProps & { rest: string[] }) {
  if (/^[1-9]\d{0,5}$/.test(name))
    return <OneTournament {...{ club, part }} number={Number(name)} />;
  if (name !== "new") return <Unopened message={t("directing-no-such-tournament")} />;
  if (club.isClosed) return <Unopened message={t("club-is-closed")} />;
  if (!club.isOrganiser) return <Unopened message={t("club-organisers-only")} />;
  return <NewTournament club={club} />;
}

function Unopened({ message }: { message: string }) {
  return <Problem title={t("tournament-cannot-open")} message={message} />;
}

function OneTournament({ club, number, part }: ClubProps & { number: number; part?: string }) {
  const about = { club: club.id, tournament: number };
  const seconds = club.isOrganiser || part === "screen" ? BETWEEN_CLOSE_LOOKS : undefined;
  const { data: view, error, refresh } = useFresh("tournaments.show", about, seconds);
  if (!view) return error ? <Unopened message={error} /> : null;
  const props = { club, view, refresh, act: acting(about, refresh) };
  if (part === "screen") return <BigScreen bulletin={view.bulletin} />;
  if (part === "plan" && club.isOrganiser && !view.bulletin.isOver)
    return <ChangePlan {...props} />;
  return <Evening {...props} trouble={error} />;
}

/** Goes to a live game that opens while the page is open, but never from under a dialog. */
function useNewTable({ own: { code, fixture }, bulletin }: TournamentView) {
  const known = useRef(code);
  useEffect(() => {
    if (!code || code === known.current) return;
    known.current = code;
    const isLive = fixture && isAwaited(fixture) && !isSlow(bulletin.plan) && !bulletin.isOver;
    if (isLive && !document.querySelector("dialog[open]")) navigate(`/t/${code}`);
  }, [code]);
}

function Evening({ trouble, ...props }: TournamentProps & { trouble?: string }) {
  const { club, view } = props;
  const { plan, rounds, isOver, startedAt } = view.bulletin;
  useNewTable(view);
  const name = tournamentTitle(plan.name ?? "", startedAt);
  const stage = rounds.length
    ? roundTitle(view.bulletin, rounds.length)
    : t("tournament-check-in-title");
  const Stage = isOver ? Ending : rounds.length ? Round : CheckIn;
  return (
    <Frame
      title={isOver ? name : stage}
      lead={isOver ? wayOfPlaying(plan) : [name, t(FORMATS[plan.format].name)].join(" · ")}
      back={{ href: addressOf(club), label: club.name }}
      beside={<Menu {...props} />}
    >
      {trouble && (
        <p class="caution tournament-stale" role="status">
          {t("tournament-may-be-stale")} {trouble}
        </p>
      )}
      <Stage {...props} />
    </Frame>
  );
}
