import { useEffect } from "preact/hooks";
import { backend } from "#backend";
import { here, useTitle } from "../../../lib/router/router";
import { useHasLasted } from "../../../lib/timing";
import { useWakeLock } from "../../../lib/useWakeLock";
import type { TournamentBulletin } from "../../../lib/wire";
import { listed, t } from "../../../lib/words";
import { Icon } from "../../../ui/Icon";
import { MOST_ROWS } from "./Board";
import { Bracket } from "./Bracket";
import { CheckedIn, FewGames, Games, Leaders, Seats } from "./lists";
import * as read from "./reading";
import { stagesOf } from "./stages";
import { TimeLeft } from "./TimeLeft";
import "./big-screen.css";

/** In seconds: how long a large field has to find its seats, and an answer stays fresh. */
const SEATING = 5 * 60;
const FRESH = 60;

interface Props {
  bulletin: TournamentBulletin;
}

function Winners({ bulletin }: Props) {
  const winners = read.winnersOf(bulletin);
  const [first] = winners;
  if (!first) return null;
  const names = listed(winners.map((each) => each.name));
  const letters = Math.max(
    9,
    3 * Math.sqrt(names.length),
    ...names.split(" ").map((word) => 1.1 * word.length),
  );
  return (
    <section class="hall-winners" style={{ "--letters": letters }}>
      <span class="disc">
        <Icon name="star" />
      </span>
      <h2>{t("pin-up-winners", { winners: winners.length })}</h2>
      <strong>{names}</strong>
      <p>{t("pin-up-record", { wins: first.wins, margin: first.margin })}</p>
    </section>
  );
}

/** What the hall needs to know now. */
function partsFor(bulletin: TournamentBulletin) {
  const round = bulletin.rounds.at(-1);
  if (!round) return bulletin.isOver ? [] : [CheckedIn];
  if (bulletin.isOver) return [Winners, Leaders];
  const games = round.fixtures.filter((each) => each.table);
  const isLast = (most: number) => round.fixtures.every((each) => each.slot < most);
  if (round.isKnockout && isLast(4) && stagesOf(bulletin).length > 1) return [LastStages];
  const isSeating = !games.some((each) => each.points) && bulletin.now < round.startedAt + SEATING;
  const isLarge = games.length > MOST_ROWS && !bulletin.plan.isOnline;
  if (isLarge && isSeating) return [Seats];
  if (!read.hasResults(bulletin)) return [Games];
  return [2 * round.fixtures.length <= MOST_ROWS ? FewGames : Games, Leaders];
}

const LastStages = ({ bulletin }: Props) => (
  <section class="hall-bracket paper">
    <Bracket bulletin={bulletin} most={3} />
  </section>
);

function headline(bulletin: TournamentBulletin) {
  const { isOver, rounds } = bulletin;
  if (!rounds.length) return isOver ? t("pin-up-called-off") : t("pin-up-check-in");
  return isOver ? t("pin-up-final-standings") : read.roundTitle(bulletin, rounds.length);
}

const fill = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen();

/** A whole page. Its caller keeps `bulletin` fresh. It leaves to `back`, or the address above. */
export function BigScreen({ bulletin, back }: Props & { back?: string }) {
  const title = read.tournamentTitle(bulletin.plan.name ?? "", bulletin.startedAt);
  useTitle(title);
  useWakeLock(true);
  useEffect(() => {
    // Nobody is there to answer when the site has been updated.
    let isShown = true;
    backend.outdated?.then(() => isShown && location.reload());
    return () => {
      isShown = false;
      if (document.fullscreenElement) document.exitFullscreen();
    };
  }, []);
  const isStale = useHasLasted(bulletin.now, FRESH * 1000);
  const parts = partsFor(bulletin);
  const round = bulletin.isOver ? undefined : bulletin.rounds.at(-1);
  const games = round?.fixtures.filter((each) => !read.isSettled(each)).length ?? 0;
  return (
    <main class="hall on-dark">
      <header>
        <div>
          <p>
            <bdi>{bulletin.club}</bdi> · <bdi>{title}</bdi>
          </p>
          <h1>{headline(bulletin)}</h1>
        </div>
        <div class="hall-time">
          {round && <p>{t("pin-up-games-on", { games })}</p>}
          <TimeLeft bulletin={bulletin} />
        </div>
      </header>
      <div class="hall-parts" data-pair={parts.includes(Games) && parts.length > 1 ? "" : null}>
        {parts.map((Part, at) => (
          <Part key={`${bulletin.rounds.length} ${at}`} bulletin={bulletin} />
        ))}
      </div>
      <footer class="abreast">
        <p role="status" class={isStale ? "caution" : undefined}>
          {isStale ? t("pin-up-stale") : parts.includes(Leaders) && read.orderOf(bulletin)}
        </p>
        {document.fullscreenEnabled && (
          <button
            type="button"
            class="icon-button"
            aria-label={t("pin-up-full-screen")}
            title={t("pin-up-full-screen")}
            onClick={fill}
          >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" />
            </svg>
          </button>
        )}
        <a
          class="icon-button"
          href={back ?? here().path.replace(/\/[^/]*$/, "")}
          aria-label={t("pin-up-leave-screen")}
          title={t("pin-up-leave-screen")}
        >
          <Icon name="close" />
        </a>
      </footer>
    </main>
  );
}
