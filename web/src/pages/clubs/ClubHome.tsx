import { useState } from "preact/hooks";
import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Mat } from "../../ui/Mat";
import { ClubFrame } from "./ClubFrame";
import { addressOf, type ClubProps, useFresh } from "./club";
import { DuplicateRows } from "./duplicate/DuplicateRows";
import { Claims } from "./roster/Claims";
import { Invite } from "./roster/Invite";
import { LatestResults } from "./season/LatestResults";
import { LastOne, OnNow, PastRows } from "./tournament/Listed";
import { FormatPicture } from "./tournament/Pictures";
import { PlaceCard } from "./tournament/PlaceCard";

/** The Play tab: what is on now, and then what has been. */
export function ClubHome({ club }: ClubProps) {
  const { data: list, error } = useFresh("tournaments.list", { club: club.id });
  const directs = club.isOrganiser && !club.isClosed;
  const isAlone = club.members.length === 1;
  const hasOpponent = club.members.some((each) => each.hasPhone && each.number !== club.me);
  const isNew = !list?.open.length && !list?.past.length;
  return (
    <ClubFrame club={club} tab="play">
      {list ? (
        <div class="tournament-columns">
          <div class="stack tight">
            {!list.open.length && list.past[0] && <LastOne club={club} past={list.past[0]} />}
            {list.open.map((open) => (
              <OnNow key={open.number} club={club} open={open} />
            ))}
            <section class="panel club-list">
              <h2>{t("tournament-duplicates-on")}</h2>
              <DuplicateRows club={club} areOver={false} />
            </section>
            {directs && <Claims club={club} />}
            {directs &&
              (list.open.length ? (
                <StartAnother club={club} />
              ) : (
                <Start club={club} isNew={isNew} />
              ))}
            {hasOpponent && !club.isClosed && (
              <Mat
                picture={<FormatDiagram format="duel" players={2} />}
                title={t("tournament-challenge")}
                note={t("tournament-challenge-note")}
                href={addressOf(club, "members")}
              />
            )}
            {!club.isOrganiser && !club.isClosed && !list.open.length && (
              <p class="mat-plain">{t("tournament-nothing-on")}</p>
            )}
          </div>
          {!(isAlone && isNew) && (
            <div class="stack tight">
              {!isAlone && <LatestResults club={club} />}
              <section class="panel club-list">
                <h2>{t("tournament-past")}</h2>
                <PastRows club={club} list={list} isFirst />
                <DuplicateRows club={club} areOver />
              </section>
            </div>
          )}
        </div>
      ) : (
        <Alert text={error} />
      )}
    </ClubFrame>
  );
}

function StartAnother({ club }: ClubProps) {
  return (
    <Mat
      picture={<FormatPicture format="knockout" />}
      title={t("tournament-start")}
      note={t("tournament-start-note")}
      href={addressOf(club, "tournaments", "new")}
    />
  );
}

function Start({ club, isNew }: ClubProps & { isNew: boolean }) {
  const [isInviting, setInviting] = useState(false);
  return (
    <PlaceCard
      picture={isNew && <SmallHand cards={["TH", "JH", "QH", "KH"]} />}
      title={t(isNew ? "tournament-welcome" : "tournament-none-is-on")}
      note={t(isNew ? "tournament-welcome-note" : "tournament-start-note")}
    >
      <Button
        label={t("tournament-start")}
        look="primary large"
        href={addressOf(club, "tournaments", "new")}
      />
      {isNew && <Button label={t("tournament-invite-people")} onClick={() => setInviting(true)} />}
      {isInviting && <Invite club={club} onClose={() => setInviting(false)} />}
    </PlaceCard>
  );
}
