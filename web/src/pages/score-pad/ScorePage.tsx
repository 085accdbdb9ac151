import { useEffect, useState } from "preact/hooks";
import { backend } from "#backend";
import { useOffer } from "../../features/rules-picker/options";
import { useCall } from "../../lib/backend/api";
import { when } from "../../lib/days";
import { useEvent } from "../../lib/events";
import { here, noteAddress } from "../../lib/router/router";
import { useAttempt } from "../../lib/useAttempt";
import type { PadClubGame, PadSetting, ShownPad } from "../../lib/wire";
import { listed, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { LinkRow } from "../../ui/LinkRow";
import { Page } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { BackToClub, ClubResult } from "./ClubResult";
import { gameInAddress, isSameGame, nextGame } from "./clubGames";
import { OpenPad } from "./OpenPad";
import { newId, usePads } from "./pads";
import { SendToClub } from "./SendToClub";
import { SetUp } from "./SetUp";
import { StakesDialog } from "./StakesDialog";
import { namesOf, standing } from "./words";
import "./score.css";

const BLANK: PadSetting = { names: ["", ""], format: "duel", preset: "standard", changes: {} };

interface DeleteProps {
  pad: ShownPad;
  onDelete: () => Promise<unknown>;
  onClose: () => void;
}

function Delete({ pad, onDelete, onClose }: DeleteProps) {
  const { attempt, isBusy, error } = useAttempt();
  const names = namesOf(pad.setting);
  return (
    <Dialog title={t("pad-delete-title")} onClose={onClose}>
      <p>
        <b>{listed(names)}</b>
        <br />
        {t(standing({ ...pad.scores, names, rounds: pad.places.length }))}
      </p>
      <p>{t("pad-delete-why")}</p>
      <Alert text={error} />
      <div class="row fill">
        <Button label={t("pad-keep-it")} data-first onClick={onClose} />
        <Button
          label={t("pad-delete-it")}
          look="primary"
          aria-busy={isBusy}
          onClick={() => attempt(onDelete)}
        />
      </div>
    </Dialog>
  );
}

function WhereKept() {
  return (
    <Words
      as="p"
      class="pad-kept"
      id={backend.isShared ? "pad-kept-on-server" : "pad-kept-in-browser"}
      href="/device"
    />
  );
}

export function ScorePage() {
  const [query, setQuery] = useState(here().search);
  useEvent(window, "popstate", () => setQuery(here().search));
  return <Pads key={query} asked={backend.isShared ? gameInAddress(query) : null} />;
}

function Pads({ asked }: { asked: PadClubGame | null }) {
  const offer = useOffer();
  const { shown, error, scored, waiting, refresh, open, write, start } = usePads(asked);
  const [screen, show] = useState<"new" | "change" | "stakes" | "earlier" | "delete" | null>(null);
  const game = backend.isShared ? shown?.pad?.club : null;
  const club = useCall("clubs.show", game ? { club: game.club } : null).data;
  const hasMovedOn = !!asked && !!shown && !isSameGame(asked, game);
  useEffect(() => void (hasMovedOn && noteAddress("/score")), [hasMovedOn]);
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
      <Page title={t("frame-score-pad")} felt>
        <Alert text={error} />
        {error && tool(t("common-try-again"), () => refresh())}
        {error && asked && <BackToClub game={asked} look="outline" />}
      </Page>
    );
  }
  const { pad, others, problem } = shown;
  if (!pad || screen === "new" || screen === "change") {
    const isChange = !!pad && screen === "change";
    const done = (setting: PadSetting) =>
      (isChange ? write({ kind: "setting", id: newId(), setting }) : start(setting)).then(turnOver);
    return (
      <Page title={t("frame-score-pad")} lead={t("pad-lead")} felt>
        <Alert text={offer.error ?? (problem && t(problem))} />
        {offer.data && (
          <SetUp
            offer={offer.data}
            start={pad ? { ...pad.setting, names: namesOf(pad.setting) } : BLANK}
            isUnderWay={isChange && pad.places.length > 0}
            call={isChange ? t("pad-keep-these") : t("pad-start")}
            onDone={done}
            onCancel={pad ? close : undefined}
          />
        )}
        <WhereKept />
      </Page>
    );
  }
  const again = pad.isRestored ? undefined : nextGame(game, newId());
  const playAgain = () => start(pad.setting, pad.dealer ? 0 : 1, again ?? undefined).then(turnOver);
  return (
    <Page title={t("frame-score-pad")} lead={club?.name} felt>
      <Alert text={problem && t(problem)} />
      {pad.hasOtherCopy && <Words as="p" class="caution pad-parted" id="pad-parted" />}
      <OpenPad
        key={pad.id}
        pad={pad}
        others={others}
        write={write}
        waiting={waiting}
        onPlayAgain={again === null ? undefined : playAgain}
      >
        {game ? (
          <ClubResult
            {...{ pad, game, club, scored, write }}
            isBehind={waiting.entries.length > 0}
          />
        ) : (
          backend.isShared && <SendToClub pad={pad} write={write} />
        )}
      </OpenPad>
      <div class="row fill pad-tools">
        {pad.club
          ? tool(t("pad-stakes"), () => show("stakes"))
          : tool(t("pad-names-and-rules"), () => show("change"))}
        {tool(t("pad-new-game"), () => show("new"))}
        {others.length > 0 && tool(t("pad-other-games"), () => show("earlier"))}
        {tool(t("pad-print"), () => print())}
        {tool(t("pad-delete"), () => show("delete"))}
      </div>
      <WhereKept />
      {screen === "stakes" && <StakesDialog setting={pad.setting} write={write} onClose={close} />}
      {screen === "earlier" && (
        <Dialog title={t("pad-other-games")} onClose={close}>
          <Alert text={error} />
          <div>
            {others.map((each) => (
              <LinkRow
                key={each.id + each.last}
                title={
                  each.id === pad.id
                    ? t("pad-other-copy", { names: namesOf(each) })
                    : listed(namesOf(each))
                }
                note={`${when(each.startedAt)} · ${t(standing(each))}`}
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
