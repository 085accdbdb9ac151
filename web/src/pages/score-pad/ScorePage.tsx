import { useState } from "preact/hooks";
import { backend } from "#backend";
import { useOffer } from "../../features/rules-picker/options";
import { when } from "../../lib/days";
import { listed, plural } from "../../lib/text";
import { useAttempt } from "../../lib/useAttempt";
import type { PadHeading, PadSetting, ShownPad } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { LinkRow } from "../../ui/LinkRow";
import { Page } from "../../ui/Page";
import { OpenPad } from "./OpenPad";
import { newId, usePads } from "./pads";
import { SetUp } from "./SetUp";
import { verdict } from "./words";
import "./score.css";

const LEAD = "For games with real cards. It does the sums.";
const BLANK: PadSetting = { names: ["", ""], format: "duel", preset: "standard", changes: {} };

type Standing = Pick<PadHeading, "names" | "winners" | "points" | "rounds">;

function standing({ names, winners, points, rounds }: Standing): string {
  const score = names.length === 2 ? `, ${points.join(" to ")}` : "";
  if (!winners.length) return `Unfinished${score}, after ${plural(rounds, "round")}`;
  return verdict(names, { winners }) + score;
}

interface DeleteProps {
  pad: ShownPad;
  onDelete: () => Promise<unknown>;
  onClose: () => void;
}

function Delete({ pad, onDelete, onClose }: DeleteProps) {
  const { attempt, isBusy, error } = useAttempt();
  const { names } = pad.setting;
  return (
    <Dialog title="Delete this game?" onClose={onClose}>
      <p>
        <b>{listed(names)}.</b> {standing({ ...pad.scores, names, rounds: pad.places.length })}.
      </p>
      <p>
        Its sheet is erased, and it leaves the tally. Even a backup will not bring it back here.
      </p>
      <Alert text={error} />
      <div class="row fill">
        <Button label="Keep it" data-first onClick={onClose} />
        <Button
          label="Delete it"
          look="primary"
          aria-busy={isBusy}
          onClick={() => attempt(onDelete)}
        />
      </div>
    </Dialog>
  );
}

function WhereKept() {
  return backend.isShared ? (
    <p class="pad-kept">
      Your pads are saved on this server, and come with you when you{" "}
      <a href="/device">change device</a>.
    </p>
  ) : (
    <p class="pad-kept">
      Your pads are saved in this browser. <a href="/device">A backup</a> takes them anywhere else.
    </p>
  );
}

export function ScorePage() {
  const offer = useOffer();
  const { shown, error, refresh, open, write, start } = usePads();
  const [screen, show] = useState<"new" | "change" | "earlier" | "delete" | null>(null);
  const close = () => show(null);
  const turnOver = () => {
    close();
    scrollTo(0, 0);
  };
  const tool = (label: string, act: () => void) => (
    <Button label={label} look="outline" onClick={act} />
  );

  if (!shown) {
    return (
      <Page title="Score pad" felt>
        <Alert text={error} />
        {error && tool("Try again", () => refresh())}
      </Page>
    );
  }
  const { pad, others, problem } = shown;
  if (!pad || screen === "new" || screen === "change") {
    const isChange = !!pad && screen === "change";
    const done = (setting: PadSetting) =>
      (isChange ? write({ kind: "setting", id: newId(), setting }) : start(setting)).then(turnOver);
    return (
      <Page title="Score pad" lead={LEAD} felt>
        <Alert text={offer.error ?? problem} />
        {offer.data && (
          <SetUp
            offer={offer.data}
            start={pad?.setting ?? BLANK}
            isUnderWay={isChange && pad.places.length > 0}
            call={isChange ? "Keep these" : "Start scoring"}
            onDone={done}
            onCancel={pad ? close : undefined}
          />
        )}
        <WhereKept />
      </Page>
    );
  }
  return (
    <Page title="Score pad" felt>
      <Alert text={problem} />
      {pad.hasOtherCopy && (
        <p class="caution pad-parted">
          This game went two ways, on two devices. Both copies are kept: the other is under{" "}
          <b>Other games</b>. Delete the one that you don’t want.
        </p>
      )}
      <OpenPad
        key={pad.id}
        pad={pad}
        others={others}
        write={write}
        onPlayAgain={() => start(pad.setting, pad.dealer ? 0 : 1).then(turnOver)}
      />
      <div class="row fill pad-tools">
        {tool("Names and rules", () => show("change"))}
        {tool("New game", () => show("new"))}
        {others.length > 0 && tool("Other games", () => show("earlier"))}
        {tool("Print", () => print())}
        {tool("Delete", () => show("delete"))}
      </div>
      <WhereKept />
      {screen === "earlier" && (
        <Dialog title="Other games" onClose={close}>
          <Alert text={error} />
          <div>
            {others.map((each) => (
              <LinkRow
                key={each.id + each.last}
                title={listed(each.names) + (each.id === pad.id ? " (the other copy)" : "")}
                note={`${when(each.startedAt)}. ${standing(each)}.`}
                onClick={() => open(each).then((isOpen) => isOpen && turnOver())}
              />
            ))}
          </div>
        </Dialog>
      )}
      {screen === "delete" && (
        <Delete
          pad={pad}
          onDelete={() => write({ kind: "delete", id: newId() }).then(turnOver)}
          onClose={close}
        />
      )}
    </Page>
  );
}
