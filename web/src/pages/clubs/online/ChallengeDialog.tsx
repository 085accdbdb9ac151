import { useState } from "preact/hooks";
import { LimitChoice, type Pace, PaceChoice, paceAsked } from "../../../features/start-game/Pace";
import { call } from "../../../lib/backend/api";
import { goToTable } from "../../../lib/router/router";
import { useAttempt } from "../../../lib/useAttempt";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { type ClubProps, nameIn } from "../club";

export function ChallengeDialog(props: ClubProps & { member: number; onClose: () => void }) {
  const { club, member, onClose } = props;
  const [pace, setPace] = useState<Pace>({ isSlow: false, clock: null, days: 3 });
  const update = (changes: Partial<Pace>) => setPace({ ...pace, ...changes });
  const { attempt, isBusy, error } = useAttempt();
  const request = { club: club.id, member, ...paceAsked(pace) };
  return (
    <Dialog title={t("online-challenge-title", { name: nameIn(club, member) })} onClose={onClose}>
      <PaceChoice pace={pace} onChange={update} />
      {pace.isSlow && <LimitChoice pace={pace} onChange={update} />}
      <p class="quiet">{t("online-challenge-means")}</p>
      <Alert text={error} />
      <Button
        label={t("online-challenge-send")}
        look="primary large"
        disabled={!!isBusy}
        data-first
        onClick={() => attempt(() => goToTable(call("online.challenge", request)))}
      />
    </Dialog>
  );
}
