import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { backend } from "#backend";
import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { NameField, useName } from "../../features/invitations/NameField";
import { BlockedPeople } from "../../features/people/BlockedPeople";
import { PeopleShelf } from "../../features/people/PeopleShelf";
import { usePeople } from "../../features/people/usePeople";
import { FORMATS } from "../../features/rules-picker/descriptions";
import { playable, useOffer } from "../../features/rules-picker/options";
import { TableOptions } from "../../features/rules-picker/TableOptions";
import {
  LimitChoice,
  limitInWords,
  type Pace,
  PaceChoice,
  paceAsked,
} from "../../features/start-game/Pace";
import { useNewTable } from "../../features/start-game/useNewTable";
import { useStored } from "../../lib/storage";
import type { Offer } from "../../lib/wire";
import { formatted, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Choice } from "../../ui/Fields";
import { Form } from "../../ui/Form";
import { Mat } from "../../ui/Mat";
import { Page } from "../../ui/Page";
import { FormatPicker } from "./FormatPicker";
import { JoinByCode } from "./JoinByCode";
import { NotOnline } from "./NotOnline";
import { PlayTabs } from "./PlayTabs";

const COMPUTER = "club";
const FIRST_TABLE = {
  players: 2,
  format: "duel",
  ...({ isSlow: false, clock: null, days: null } as Pace),
  preset: "standard",
  changes: {},
};
/** With no friend to ask, a game for two is the one at `/play`. */
const OFFERED = Object.keys(FORMATS).filter((format) => backend.isShared || format !== "duel");

const useTable = () => useStored("new-table", FIRST_TABLE);

function ForTwo() {
  return (
    <div class="stage friends-part">
      <div class="chosen">
        <FormatDiagram format="duel" players={2} />
        <div>
          <b>{t("new-game-for-two")}</b>
          <p>{t("new-game-for-two-note")}</p>
        </div>
      </div>
    </div>
  );
}

function ToClubs() {
  return (
    <div class="stack friends-part">
      <Mat
        picture={<SmallHand cards={["JC", "QC", "KC"]} />}
        title={t("new-game-clubs")}
        note={t("new-game-clubs-note")}
        href="/clubs"
      />
    </div>
  );
}

function Barred() {
  return (
    <section class="panel stack friends-part">
      <p>{t("people-barred")}</p>
      <Button label={t("people-play-computer")} look="primary" href="/play" />
    </section>
  );
}

function NewTable({ offer, showsAll }: { offer: Offer; showsAll: boolean }) {
  const [stored, update] = useTable();
  const [{ name }] = useName();
  const { open, busy, error } = useNewTable("tables.open");
  const pace = { ...stored, isSlow: backend.isShared && stored.isSlow };
  const countsFor = (format: string) => offer.formats[format] ?? [];
  const playersIn = (format: string) =>
    [stored.players, 4, ...countsFor(format)].find((n) => countsFor(format).includes(n)) ?? 2;
  // What is stored may pair a format with a number of players that it does not take.
  const fitting = OFFERED.filter((each) => countsFor(each).includes(stored.players));
  const format = fitting.includes(stored.format) ? stored.format : (fitting[0] ?? OFFERED[0] ?? "");
  const players = playersIn(format);
  const { choice, usual, rules } = playable(offer, stored, format, players);
  const opponents = Array.from({ length: players - 1 }, () => (backend.isShared ? null : COMPUTER));
  return (
    <div class="stack new-table">
      <div class="stack new-table-kind">
        {showsAll ? (
          <FormatPicker
            formats={OFFERED.map((each) => ({
              format: each,
              counts: countsFor(each),
              players: playersIn(each),
            }))}
            value={format}
            onChange={(chosen) => update({ format: chosen, players: playersIn(chosen) })}
          />
        ) : (
          <ForTwo />
        )}
        {backend.isShared && (
          <div class="stack tight felt-choice friends-part">
            <PaceChoice pace={pace} onChange={update} />
            {pace.isSlow && <LimitChoice pace={pace} onChange={update} />}
          </div>
        )}
      </div>
      <div class="stack new-table-start">
        {countsFor(format).length > 1 && (
          <div class="felt-choice">
            <Choice
              legend={t("new-game-players")}
              options={countsFor(format).map((value) => ({ value, label: formatted(value) }))}
              value={players}
              onChange={(count) => update({ format, players: count })}
            />
          </div>
        )}
        <Alert text={error} />
        <Form
          class="stack tight"
          onSubmit={() => open({ opponents, format, name, rules, ...paceAsked(pace) })}
        >
          <NameField />
          <Button
            label={t(backend.isShared ? "new-game-open" : "new-game-with-computers")}
            type="submit"
            look="primary large"
            disabled={busy}
          />
        </Form>
        <TableOptions
          choice={choice}
          usual={usual}
          onChange={update}
          also={pace.isSlow ? undefined : limitInWords(pace)}
        >
          {!pace.isSlow && <LimitChoice pace={pace} onChange={update} />}
        </TableOptions>
      </div>
    </div>
  );
}

export function FriendsPage() {
  const { data: offer, error } = useOffer();
  const known = usePeople();
  // The people come first on the page, so the rest waits for them and does not jump.
  const isOpen = !backend.isShared || !!known.error || known.data?.isBarred === false;
  const [{ players }] = useTable();
  // Somebody who chose a larger game finds it again.
  const wasLarger = useRef(false);
  wasLarger.current ||= players > FIRST_TABLE.players;
  const [hasAsked, setHasAsked] = useState(false);
  const showsAll = hasAsked || wasLarger.current;
  // The button that had the focus has gone.
  useLayoutEffect(() => {
    if (hasAsked) document.querySelector<HTMLElement>(".formats :checked")?.focus();
  }, [hasAsked]);
  return (
    <Page title={t("new-game-friends-title")} beside={<PlayTabs />} felt>
      {!backend.isShared && <NotOnline />}
      <Alert text={error ?? known.error} />
      {known.data?.isBarred && <Barred />}
      {offer && isOpen && (
        <>
          {known.data && <PeopleShelf known={known.data} offer={offer} look="friends-part" />}
          {!!known.data?.people.length && (
            <h2 class="friends-part somebody-new">{t("people-somebody-new")}</h2>
          )}
          {backend.isShared && hasAsked && <ToClubs />}
          {(backend.isShared || showsAll) && <NewTable offer={offer} showsAll={showsAll} />}
          {!showsAll && (
            <Button
              label={t(backend.isShared ? "new-game-more-players" : "new-game-computer-group")}
              look="outline friends-part"
              onClick={() => setHasAsked(true)}
            />
          )}
          {backend.isShared && <JoinByCode />}
          {backend.isShared && !hasAsked && <ToClubs />}
        </>
      )}
      {offer && known.data && <BlockedPeople blocked={known.data.blocked} />}
    </Page>
  );
}
