import { useState } from "preact/hooks";
import { call, useCall } from "../../../lib/backend/api";
import { navigate } from "../../../lib/router/router";
import { useAttempt } from "../../../lib/useAttempt";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { LinkRow } from "../../../ui/LinkRow";
import { Words } from "../../../ui/Words";
import type { ClubProps } from "../club";
import { ClubForm } from "./ClubForm";
import "./entrance.css";

interface Props extends ClubProps {
  onClose: () => void;
}

function HouseRules({ club, onClose }: Props) {
  const { data: sentences, error } = useCall("clubs.rules", { club: club.id });
  return (
    <Dialog title={t("club-rules")} onClose={onClose}>
      <Alert text={error} />
      <ul class="stack tight bullets">
        {sentences?.map((sentence) => (
          <Words as="li" key={sentence.id} said={sentence} />
        ))}
      </ul>
    </Dialog>
  );
}

function Amending({ club, onClose }: Props) {
  return (
    <Dialog title={t("club-amend")} onClose={onClose} staysOpen>
      <ClubForm
        first={club}
        label={t("members-save")}
        onSubmit={(settings) => call("clubs.amend", { club: club.id, ...settings }).then(onClose)}
      />
    </Dialog>
  );
}

function Closing({ club, onClose }: Props) {
  return (
    <Confirm
      weight="grave"
      question={t("club-close-title")}
      means={t("club-close-means")}
      label={t("club-close")}
      onSure={() => call("clubs.close", { club: club.id }).then(() => scrollTo(0, 0))}
      onClose={onClose}
    />
  );
}

function Leaving({ club, onClose }: Props) {
  const others = club.members.filter((each) => each.number !== club.me && each.hasPhone);
  if (!club.isClosed && club.isOrganiser && !others.some((each) => each.isOrganiser)) {
    return (
      <Dialog title={t("club-leave")} onClose={onClose}>
        <p>{t("club-last-organiser")}</p>
      </Dialog>
    );
  }
  const means = club.isClosed ? t("club-leave-closed") : t("club-leave-means");
  return (
    <Confirm
      weight="grave"
      question={t("club-leave-title")}
      means={others.length ? means : t("club-leave-last")}
      label={t("club-leave")}
      onSure={() => call("clubs.leave", { club: club.id }).then(() => navigate("/clubs"))}
      onClose={onClose}
    />
  );
}

export function AboutClub({ club }: ClubProps) {
  const [{ Shown }, show] = useState<{ Shown?: typeof Leaving }>({});
  const { attempt, error } = useAttempt();
  const runs = club.isOrganiser && !club.isClosed;
  const reopen = () => call("clubs.reopen", { club: club.id }).then(() => scrollTo(0, 0));
  return (
    <section class="panel about-club">
      <h2>{t("club-about")}</h2>
      <div>
        <LinkRow title={t("club-rules")} onClick={() => show({ Shown: HouseRules })} />
        {runs && <LinkRow title={t("club-amend")} onClick={() => show({ Shown: Amending })} />}
        <LinkRow title={t("club-keep-safe")} note={t("club-keep-safe-note")} href="/device" />
        {runs && <LinkRow title={t("club-close")} onClick={() => show({ Shown: Closing })} />}
        {club.isOrganiser && club.isClosed && (
          <LinkRow title={t("club-reopen")} onClick={() => attempt(reopen)} />
        )}
        <LinkRow title={t("club-leave")} onClick={() => show({ Shown: Leaving })} />
      </div>
      <Alert text={error} />
      {Shown && <Shown club={club} onClose={() => show({})} />}
    </section>
  );
}
