import { useState } from "preact/hooks";
import { SharedLink } from "../../../features/invitations/SharedLink";
import { call } from "../../../lib/backend/api";
import { useAttempt } from "../../../lib/useAttempt";
import type { MemberView, PassLink } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Switch, TextField } from "../../../ui/Fields";
import { Form } from "../../../ui/Form";
import { LinkRow } from "../../../ui/LinkRow";
import type { ClubProps } from "../club";
import { ChallengeDialog } from "../online/ChallengeDialog";
import { MOST_NAME_LENGTH } from "./listed";

interface Props extends ClubProps {
  member: MemberView;
  onClose: () => void;
}

export const canChallenge = ({ club }: ClubProps, member: MemberView) =>
  member.hasPhone && member.number !== club.me && !club.isClosed;

function Renaming({ club, member, onClose }: Props) {
  const [name, setName] = useState(member.name);
  const { attempt, isBusy, error } = useAttempt();
  const rename = () =>
    call("members.rename", { club: club.id, member: member.number, name }).then(onClose);
  return (
    <Dialog title={t("members-rename")} onClose={onClose} staysOpen>
      <Form class="stack" onSubmit={() => attempt(rename)}>
        <TextField
          label={t("members-name")}
          data-first
          maxLength={MOST_NAME_LENGTH}
          autocapitalize="words"
          autocomplete="off"
          value={name}
          onText={setName}
        />
        <Alert text={error} />
        <Button label={t("members-save")} type="submit" look="primary" aria-busy={isBusy} />
      </Form>
    </Dialog>
  );
}

function Removing({ club, member: { number, name, hasPhone }, onClose }: Props) {
  const [replaces, setReplaces] = useState(false);
  async function remove() {
    if (replaces) await call("clubs.replace_invitation", { club: club.id });
    await call("members.remove", { club: club.id, member: number });
  }
  return (
    <Confirm
      weight="grave"
      question={t("members-remove-title", { name })}
      means={t("members-remove-means")}
      label={t("members-remove-it")}
      onSure={remove}
      onClose={onClose}
    >
      {hasPhone && (
        <Switch
          label={t("members-remove-replace")}
          note={t("members-remove-replace-note")}
          checked={replaces}
          onChange={setReplaces}
        />
      )}
    </Confirm>
  );
}

/** All that an organiser can do about one member. */
export function MemberDialog(props: Props) {
  const { club, member, onClose } = props;
  const [step, setStep] = useState<"challenge" | "rename" | "remove" | "step-down">();
  const [pass, setPass] = useState<PassLink>();
  // The switch need not wait for news of the club.
  const [appointed, setAppointed] = useState<boolean>();
  const { attempt, error } = useAttempt();
  const { name, number, hasPhone, isOrganiser, isGone } = member;
  const about = { club: club.id, member: number };
  const isOwn = number === club.me;
  const appoint = (organises: boolean) =>
    call("members.appoint", { ...about, organises }).then(() => setAppointed(organises));
  const bringBack = () => call("members.add", { club: club.id, names: [], returning: [number] });

  if (step === "challenge")
    return <ChallengeDialog club={club} member={number} onClose={onClose} />;
  if (step === "rename") return <Renaming {...props} />;
  if (step === "remove") return <Removing {...props} />;
  if (step === "step-down") {
    return (
      <Confirm
        question={t("members-step-down-title")}
        means={t("members-step-down-means")}
        label={t("members-step-down")}
        onSure={() => appoint(false)}
        onClose={onClose}
      />
    );
  }
  if (pass) {
    return (
      <Dialog title={name} onClose={onClose}>
        <div class="stack club-invitation">
          <p>{t(hasPhone ? "members-pass-moves" : "members-pass-gives", { hours: pass.hours })}</p>
          <SharedLink label={t("members-pass-label", { name })} link={pass} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {canChallenge(props, member) && (
        <Button
          label={t("members-challenge-online")}
          look="primary"
          onClick={() => setStep("challenge")}
        />
      )}
      {isGone && (
        <Button
          label={t("members-bring-back")}
          look="primary"
          onClick={() => attempt(() => bringBack().then(onClose))}
        />
      )}
      {hasPhone && (
        <Switch
          label={t("members-organiser")}
          note={t("members-organiser-note")}
          checked={appointed ?? isOrganiser}
          onChange={(is) => (isOwn ? setStep("step-down") : attempt(() => appoint(is)))}
        />
      )}
      <Alert text={error} />
      <div class="member-steps">
        <LinkRow title={t("members-rename")} onClick={() => setStep("rename")} />
        {!isOwn && !isGone && (
          <>
            <LinkRow
              title={t(hasPhone ? "members-pass-lost" : "members-pass-first")}
              note={t("members-pass-note")}
              onClick={() => attempt(() => call("members.pass", about).then(setPass))}
            />
            <LinkRow title={t("members-remove")} onClick={() => setStep("remove")} />
          </>
        )}
      </div>
    </Dialog>
  );
}
