// What an organiser has before them during a round.

import { useRef, useState } from "preact/hooks";
import { useUnsent } from "../../../features/club-results/unsent";
import type { FixtureView } from "../../../lib/wire";
import { decimal, t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Meter } from "../../../ui/Mat";
import { Claims } from "../roster/Claims";
import { ActionButton } from "./ActionButton";
import { NextStep } from "./Frame";
import { PlayersDialog } from "./PlayersDialog";
import { TimeDialog } from "./TimeDialog";
import {
  couldPlayNow,
  disputes,
  isAwaited,
  isBye,
  isInKnockout,
  latest,
  nameOf,
  type OpeningProps,
} from "./tournament";

/** With more tables than this, those still playing are hard to pick out from the list. */
const FEW_TABLES = 8;
/** More of them than this would push the list itself out of sight. */
const MOST_PICKED_OUT = 18;

export function Notices({ club, view: { bulletin }, act, onOpen }: OpeningProps) {
  const named = ([one, other]: FixtureView["players"]) => ({
    one: nameOf(bulletin, one),
    other: nameOf(bulletin, other),
  });
  const players = couldPlayNow(bulletin);
  return (
    <>
      {disputes(bulletin).map((fixture) => (
        <div key={fixture.game} class="paper row tournament-notice disputed">
          <p>{t("tournament-disputed", named(fixture.players))}</p>
          <Button label={t("tournament-settle")} onClick={() => onOpen(fixture)} />
        </div>
      ))}
      {players && (
        <div class="paper row tournament-notice">
          <p>{t("tournament-could-play", named(players))}</p>
          <ActionButton
            label={t("tournament-pair-them")}
            work={() => act("tournaments.pair_by_hand", { round: bulletin.rounds.length, players })}
          />
        </div>
      )}
      <Claims club={club} />
    </>
  );
}

export function Desk({ onOpen, ...props }: OpeningProps) {
  const { bulletin } = props.view;
  const [shown, show] = useState<"players" | "time">();
  const close = () => show(undefined);
  const games = latest(bulletin).filter((each) => !isBye(each));
  const awaited = games.filter(isAwaited);
  const kept = useUnsent(props.club).map((each) => each.game);
  const unsent = awaited.filter(({ game }) => kept.includes(game)).map(({ table }) => table ?? 0);
  const done = games.length - awaited.length;
  return (
    <section class="mat-plain stack tight tournament-desk">
      <h2 class="abreast">
        {t("tournament-results-in", { done, count: games.length })}
        <Meter done={done} of={games.length || 1} />
      </h2>
      {unsent.length > 0 && (
        <p class="caution">{t("tournament-unsent", { tables: unsent, count: unsent.length })}</p>
      )}
      {games.length > FEW_TABLES && awaited.length > 0 && awaited.length <= MOST_PICKED_OUT && (
        <fieldset>
          <legend>{t("tournament-still-playing")}</legend>
          <div class="awaited-tables">
            {awaited.map((fixture) => (
              <button
                key={fixture.game}
                type="button"
                class="disc"
                aria-label={t("tournament-table", { table: fixture.table ?? 0 })}
                onClick={() => onOpen(fixture)}
              >
                {decimal(fixture.table ?? 0, 0)}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      <div class="row fill">
        <Button
          label={t("tournament-late-or-leaving")}
          look="outline"
          onClick={() => show("players")}
        />
        {awaited.length > 0 && bulletin.rounds.at(-1)?.endsAt && (
          <Button label={t("tournament-more-time")} look="outline" onClick={() => show("time")} />
        )}
      </div>
      {shown === "players" && <PlayersDialog {...props} onClose={close} />}
      {shown === "time" && <TimeDialog {...props} onClose={close} />}
    </section>
  );
}

/** The one button that moves the tournament on, once every result is in. */
export function Advance({ view: { bulletin, nextPhase }, act, onOpen }: OpeningProps) {
  const isOn = latest(bulletin).some(isAwaited);
  // Online, a round that ends is followed by the next. One that is returned to waits.
  const wasOn = useRef(false);
  wasOn.current ||= isOn;
  if (isOn) return null;
  const round = bulletin.rounds.length + 1;
  const [disputed] = disputes(bulletin);
  const look = "primary large";
  if (disputed && (nextPhase === null || nextPhase === "knockout")) {
    return (
      <NextStep>
        <Button label={t("tournament-settle-first")} look={look} onClick={() => onOpen(disputed)} />
      </NextStep>
    );
  }
  const startsKnockout = nextPhase === "knockout" && !isInKnockout(bulletin);
  return (
    <NextStep>
      {bulletin.plan.isOnline && nextPhase && wasOn.current && (
        <p>{t("tournament-pairs-itself")}</p>
      )}
      {nextPhase ? (
        <ActionButton
          label={startsKnockout ? t("tournament-pair-knockout") : t("tournament-pair", { round })}
          look={look}
          work={() => act("tournaments.pair", { round }).then(() => scrollTo(0, 0))}
        />
      ) : (
        <ActionButton
          label={t("tournament-finish")}
          look={look}
          work={() => act("tournaments.finish", {}).then(() => scrollTo(0, 0))}
        />
      )}
    </NextStep>
  );
}
