import { useState } from "preact/hooks";
import { SharedLink } from "../../../features/invitations/SharedLink";
import { call, type Request } from "../../../lib/backend/api";
import { useAttempt } from "../../../lib/useAttempt";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { ConfirmButton } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { type ClubProps, useFresh } from "../club";
import { PrintoutList } from "./PrintoutList";
import type { Printout } from "./printouts";

type Subject = Omit<Request<"bulletins.link">, "club">;

function Publishing({ club, kind, number }: ClubProps & Subject) {
  const subject = { club: club.id, kind, number };
  const { data, error: unseen, refresh } = useFresh("bulletins.link", subject);
  const { attempt, isBusy, error } = useAttempt();
  if (!data) return club.isOrganiser ? <Alert text={unseen} /> : null;
  if (data.link)
    return (
      <div class="stack publishing">
        <SharedLink label={t("pin-up-link")} link={data.link} />
        {club.isOrganiser && (
          <ConfirmButton
            label={t("pin-up-withdraw")}
            question={t("pin-up-withdraw-question")}
            means={t("pin-up-withdraw-means")}
            keep={t("pin-up-withdraw-keep")}
            onSure={() => call("bulletins.withdraw", subject).then(refresh)}
          />
        )}
      </div>
    );
  if (!club.isOrganiser) return null;
  return (
    <div class="stack tight publishing">
      <p>{t("pin-up-publish-means")}</p>
      <Alert text={error} />
      <Button
        label={t("pin-up-publish")}
        look="primary"
        aria-busy={isBusy}
        onClick={() => attempt(() => call("bulletins.publish", subject).then(refresh))}
      />
    </div>
  );
}

interface Props extends ClubProps, Subject {
  title: string;
  printouts: Printout[];
  /** The button's: "outline" suits felt. */
  look?: string;
}

/** One button, which leads to printing, downloading and, for an organiser, publishing. */
export function PinUp({ title, printouts, look, ...subject }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label={t("pin-up-button")} look={look} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("pin-up-button")} onClose={() => setOpen(false)}>
          <PrintoutList clubName={subject.club.name} title={title} printouts={printouts} />
          <Publishing {...subject} />
        </Dialog>
      )}
    </>
  );
}
