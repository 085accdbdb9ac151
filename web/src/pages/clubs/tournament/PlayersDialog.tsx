import { useState } from "preact/hooks";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Newcomers, Ticks } from "./Ticks";
import { type DialogProps, fixtureOf, isAwaited, nameOf, opponentIn } from "./tournament";
import { useAttendance } from "./useAttendance";

/** Check-in again, once play has begun. */
export function PlayersDialog({ onClose, ...props }: DialogProps) {
  const { here, mark, error } = useAttendance(props);
  const [leaver, setLeaver] = useState<number>();
  return (
    <>
      <Dialog title={t("tournament-late-or-leaving")} onClose={onClose}>
        <p class="quiet">{t("tournament-late-or-leaving-how")}</p>
        <Newcomers {...props} onAdded={(members) => mark(members, true)} />
        <Ticks
          {...props}
          here={here}
          onTick={(member, isIn) => (isIn ? mark([member], true) : setLeaver(member))}
        />
        <div class="row fill players-foot">
          <Alert text={error} />
          <Button label={t("common-done")} look="primary" onClick={onClose} />
        </div>
      </Dialog>
      {leaver && <Withdraw {...props} member={leaver} onClose={() => setLeaver(undefined)} />}
    </>
  );
}

export function Withdraw({ club, view, act, member, onClose }: DialogProps & { member: number }) {
  const { bulletin } = view;
  const fixture = fixtureOf(bulletin, member);
  const facts = { isYou: member === club.me, name: nameOf(bulletin, member) };
  return (
    <Confirm
      label={t("tournament-withdraw")}
      question={t("tournament-withdraw-question", facts)}
      means={bulletin.rounds.length ? t("tournament-withdraw-means") : undefined}
      onSure={() => act("tournaments.withdraw", { member })}
      onClose={onClose}
    >
      {fixture && isAwaited(fixture) && (
        <p class="caution">
          {t("tournament-withdraw-loses", { name: nameOf(bulletin, opponentIn(fixture, member)) })}
        </p>
      )}
    </Confirm>
  );
}
