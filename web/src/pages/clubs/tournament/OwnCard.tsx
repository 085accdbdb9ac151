import { useUnsent } from "../../../features/club-results/unsent";
import type { FixtureView } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { ActionButton } from "./ActionButton";
import { PlaceCard, TableCard, Tick } from "./PlaceCard";
import {
  entrant,
  isAwaited,
  isBye,
  isInKnockout,
  latest,
  nameOf,
  type OpeningProps,
  opponentIn,
  type TournamentProps,
  takesLatecomers,
} from "./tournament";

type GameProps = OpeningProps & { fixture: FixtureView };

/** What this round holds for the reader. */
export function OwnCard(props: OpeningProps) {
  const { fixture, isCheckedIn } = props.view.own;
  if (!isCheckedIn) return <Outside {...props} />;
  if (fixture && isAwaited(fixture)) return <AtTable {...props} fixture={fixture} />;
  if (fixture) return <Settled {...props} fixture={fixture} />;
  if (isInKnockout(props.view.bulletin)) {
    return <PlaceCard title={t("tournament-you-are-out")} note={t("tournament-follow-on")} />;
  }
  return (
    <PlaceCard
      title={t("tournament-you-are-in")}
      note={t("tournament-await-late")}
      picture={<Tick />}
    />
  );
}

function Outside({ club, view, act }: TournamentProps) {
  const hasLeft = !!entrant(view.bulletin, club.me);
  const mayJoin = takesLatecomers(view) && !(hasLeft && isInKnockout(view.bulletin));
  if (!hasLeft && (club.isOrganiser || !mayJoin)) return null;
  return (
    <PlaceCard title={t(hasLeft ? "tournament-you-have-left" : "tournament-has-begun")}>
      {mayJoin && (
        <ActionButton
          label={t(hasLeft ? "tournament-rejoin" : "tournament-join-late")}
          look={hasLeft ? undefined : "primary large"}
          work={() => act("tournaments.check_in", { members: [club.me] })}
        />
      )}
    </PlaceCard>
  );
}

function AtTable({ club, view: { bulletin, own }, fixture, onOpen }: GameProps) {
  const names = [club.me, opponentIn(fixture, club.me)].map((each) => nameOf(bulletin, each));
  if (useUnsent(club).some((each) => each.game === fixture.game && !each.refusal)) {
    return (
      <PlaceCard title={t("tournament-result-kept")} note={t("result-is-waiting")}>
        <button type="button" class="tournament-link" onClick={() => onOpen(fixture)}>
          {t("tournament-see-result")}
        </button>
      </PlaceCard>
    );
  }
  return (
    <TableCard table={fixture.table ?? 0} names={names}>
      {!bulletin.plan.isOnline ? (
        <Button
          label={t("tournament-enter")}
          look="primary large"
          onClick={() => onOpen(fixture)}
        />
      ) : own.code ? (
        <Button label={t("tournament-go-to-game")} look="primary large" href={`/t/${own.code}`} />
      ) : (
        <p class="quiet">{t("tournament-game-opening")}</p>
      )}
    </TableCard>
  );
}

function Settled({ club, view, fixture, onOpen }: GameProps) {
  const { bulletin, nextPhase } = view;
  const { points, players, isDisputed } = fixture;
  const name = nameOf(bulletin, opponentIn(fixture, club.me));
  const hasWon = fixture.winner === club.me;
  const count = latest(bulletin).filter(isAwaited).length;

  function whatNext() {
    if (isDisputed) return t("tournament-yours-disputed");
    if (isInKnockout(bulletin) && !hasWon && nextPhase) return t("tournament-follow-on");
    if (club.isOrganiser) return undefined;
    if (count) return t("tournament-await-tables", { count });
    return t(nextPhase ? "tournament-await-next" : "tournament-await-end");
  }

  if (isBye(fixture)) {
    const sitsOut = bulletin.plan.format === "round_robin";
    const note = t(sitsOut ? "tournament-bye-sits-out" : "tournament-bye-wins");
    return <PlaceCard title={t("tournament-your-bye")} note={note} />;
  }
  if (!points) {
    const title = hasWon ? t("tournament-won-unplayed", { name }) : t("tournament-you-missed");
    return <PlaceCard title={title} note={hasWon ? whatNext() : t("tournament-missed-note")} />;
  }
  const [mine = 0, theirs = 0] = players[0] === club.me ? points : [...points].reverse();
  const facts = { name, mine, theirs };
  return (
    <PlaceCard
      title={t(hasWon ? "tournament-you-beat" : "tournament-you-lost", facts)}
      note={whatNext()}
    >
      {!bulletin.plan.isOnline && (
        <button type="button" class="tournament-link" onClick={() => onOpen(fixture)}>
          {t(isDisputed ? "tournament-see-result" : "tournament-not-right")}
        </button>
      )}
    </PlaceCard>
  );
}
