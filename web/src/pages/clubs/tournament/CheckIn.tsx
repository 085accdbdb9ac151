import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Face } from "../../../ui/Face";
import { byName } from "../pin-up/reading";
import { Claims } from "../roster/Claims";
import { ActionButton } from "./ActionButton";
import { NextStep } from "./Frame";
import { PlaceCard, Tick } from "./PlaceCard";
import { FEWEST_PLAYERS, MOST_PLAYERS } from "./plan";
import { RulesLine } from "./RulesLine";
import { canPlay, Newcomers, roomFor, Ticks } from "./Ticks";
import type { TournamentProps } from "./tournament";
import { useAttendance } from "./useAttendance";

export const CheckIn = (props: TournamentProps) =>
  props.club.isOrganiser ? <AtTheDoor {...props} /> : <Arriving {...props} />;

function AtTheDoor(props: TournamentProps) {
  const { club, view, act } = props;
  const { here, mark, error, allSent } = useAttendance(props);
  const able = club.members.filter((each) => canPlay(props, each)).map((each) => each.number);
  const missing = able.filter((each) => !here.has(each));
  const isShort = able.length < FEWEST_PLAYERS;
  const count = here.size;
  return (
    <>
      <Claims club={club} />
      <section class="panel stack tight tournament-narrow">
        <div class="row apart check-in-title">
          <h2>{t("tournament-who-plays")}</h2>
          {!isShort && able.length <= MOST_PLAYERS && (
            <Button
              label={t("tournament-everybody")}
              disabled={!missing.length}
              onClick={() => mark(missing, true)}
            />
          )}
        </div>
        {isShort && (
          <p class="quiet">
            {t(view.bulletin.plan.isOnline ? "tournament-gather-online" : "tournament-gather")}
          </p>
        )}
        <Newcomers {...props} leads={isShort} onAdded={(members) => mark(members, true)} />
        <Ticks {...props} here={here} onTick={(member, isIn) => mark([member], isIn)} />
      </section>
      <NextStep>
        <Alert text={error} />
        <p role="status">
          {count < FEWEST_PLAYERS
            ? t("tournament-need-more", { count: FEWEST_PLAYERS - count })
            : t("tournament-ready", {
                count,
                withYou: here.has(club.me),
                rounds: view.bulletin.roundsExpected,
              })}
        </p>
        <ActionButton
          disabled={count < FEWEST_PLAYERS}
          label={t("tournament-pair", { round: 1 })}
          look="primary large"
          work={() =>
            allSent()
              .then(() => act("tournaments.pair", { round: 1 }))
              .then(() => scrollTo(0, 0))
          }
        />
      </NextStep>
    </>
  );
}

function Arriving({ club, view, act }: TournamentProps) {
  const here = [...view.bulletin.standings].sort(byName);
  return (
    <>
      {view.own.isCheckedIn ? (
        <PlaceCard
          title={t("tournament-you-are-in")}
          note={t("tournament-await-first")}
          picture={<Tick />}
        />
      ) : (
        <PlaceCard title={t("tournament-will-you-play")}>
          <ActionButton
            label={t("tournament-check-in")}
            look="primary large"
            work={() => act("tournaments.check_in", { members: [club.me] })}
          />
        </PlaceCard>
      )}
      <section class="panel stack tight tournament-narrow">
        <h2>{t("tournament-checked-in", { count: here.length })}</h2>
        {here.length > 0 && (
          <ul class="arrivals" style={roomFor(here)}>
            {here.map(({ member, name }) => (
              <li key={member} class="abreast">
                <Face name={name} /> {name}
              </li>
            ))}
          </ul>
        )}
        <RulesLine rules={view.rules} />
      </section>
    </>
  );
}
