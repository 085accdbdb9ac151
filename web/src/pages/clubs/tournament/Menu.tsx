import { useState } from "preact/hooks";
import { navigate } from "../../../lib/router/router";
import { t } from "../../../lib/words";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { LinkRow } from "../../../ui/LinkRow";
import { addressOf } from "../club";
import { Invite } from "../roster/Invite";
import { Withdraw } from "./PlayersDialog";
import { TimeDialog } from "./TimeDialog";
import { type DialogProps, isAwaited, latest, type TournamentProps } from "./tournament";

const STEPS = {
  invite: Invite,
  time: TimeDialog,
  takeBack: TakeBack,
  finish: Finish,
  reopen: Reopen,
  leave: Leave,
};
type Step = keyof typeof STEPS;

/** What is seldom needed. */
export function Menu(props: TournamentProps) {
  const { club, view } = props;
  const { bulletin, own } = view;
  const { isOver, rounds, number } = bulletin;
  const [shown, show] = useState<Step | "menu">();
  const close = () => show(undefined);
  const Shown = shown && shown !== "menu" && STEPS[shown];
  const row = (step: Step, title: string) => <LinkRow title={title} onClick={() => show(step)} />;
  const address = (part: string) => addressOf(club, "tournaments", number, part);
  const directs = club.isOrganiser && !isOver;
  const isUntimed = latest(bulletin).some(isAwaited) && !rounds.at(-1)?.endsAt;
  const isUnplayed = rounds.length > 0 && !latest(bulletin).some((each) => each.points);
  return (
    <>
      <button type="button" class="figure-tag" onClick={() => show("menu")}>
        {t("tournament-more")}
      </button>
      {shown === "menu" && (
        <Dialog title={t("tournament-this-one")} onClose={close}>
          <div>
            <LinkRow
              title={t("tournament-big-screen")}
              note={t("tournament-big-screen-note")}
              href={address("screen")}
            />
            {directs && (
              <>
                <LinkRow
                  title={t("tournament-change-plan")}
                  note={t("tournament-change-plan-note")}
                  href={address("plan")}
                />
                {row("invite", t("tournament-invite-people"))}
                {isUntimed && row("time", t("tournament-set-limit"))}
                {isUnplayed && row("takeBack", t("tournament-take-back"))}
                {row("finish", t(rounds.length ? "tournament-finish-now" : "tournament-call-off"))}
              </>
            )}
            {club.isOrganiser && isOver && !club.isClosed && row("reopen", t("tournament-reopen"))}
            {own.isCheckedIn && !isOver && row("leave", t("tournament-leave"))}
          </div>
        </Dialog>
      )}
      {Shown && <Shown {...props} onClose={close} />}
    </>
  );
}

function Leave(props: DialogProps) {
  return <Withdraw {...props} member={props.club.me} />;
}

function TakeBack({ view, act, onClose }: DialogProps) {
  // Another organiser may take it back first, and then the round before must not go too.
  const [round] = useState(view.bulletin.rounds.length);
  return (
    <Confirm
      label={t("tournament-take-back-sure")}
      question={t("tournament-take-back-question", { round })}
      means={t("tournament-take-back-means")}
      onSure={() => act("tournaments.take_back", { round })}
      onClose={onClose}
    />
  );
}

function Finish({ club, view: { bulletin }, act, onClose }: DialogProps) {
  const count = latest(bulletin).filter(isAwaited).length;
  const finish = () => act("tournaments.finish", {});
  return bulletin.rounds.length ? (
    <Confirm
      label={t("tournament-finish-now")}
      question={t("tournament-finish-question")}
      means={t("tournament-finish-means")}
      onSure={finish}
      onClose={onClose}
    >
      {count > 0 && <p class="caution">{t("tournament-finish-drops", { count })}</p>}
    </Confirm>
  ) : (
    <Confirm
      label={t("tournament-call-off")}
      question={t("tournament-call-off-question")}
      keep={t("tournament-keep")}
      onSure={() => finish().then(() => navigate(addressOf(club), { replace: true }))}
      onClose={onClose}
    />
  );
}

function Reopen({ act, onClose }: DialogProps) {
  return (
    <Confirm
      label={t("tournament-reopen")}
      question={t("tournament-reopen-question")}
      means={t("tournament-reopen-means")}
      weight="advised"
      onSure={() => act("tournaments.finish", { over: false })}
      onClose={onClose}
    />
  );
}
