import { backend } from "#backend";
import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { NameField, useName } from "../../features/invitations/NameField";
import { FORMATS } from "../../features/rules-picker/descriptions";
import { useOffer, usualRules } from "../../features/rules-picker/options";
import { TableOptions } from "../../features/rules-picker/TableOptions";
import { useNewTable } from "../../features/start-game/useNewTable";
import { useStored } from "../../lib/storage";
import type { Offer } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Fields";
import { Form } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { JoinByCode } from "./JoinByCode";
import { Lineup } from "./Lineup";
import { PlayTabs } from "./PlayTabs";

const COMPUTER = "club";
const CLOCKS = [null, 30, 60, 120];
const FIRST_TABLE = {
  players: 2,
  format: "duel",
  clock: null as number | null,
  preset: "standard",
  changes: {},
};

function forHowMany(counts: number[]): string {
  if (counts.length > 3) return `For ${counts[0]} to ${counts.at(-1)}`;
  return `For ${counts.join(", ").replace(/, (\d+)$/, " or $1")}`;
}

function NewTable({ offer }: { offer: Offer }) {
  const [stored, update] = useStored("new-table", FIRST_TABLE);
  const [{ name }] = useName();
  const { open, busy, error } = useNewTable("tables.open");
  const { players, clock, preset, changes } = stored;
  const countsFor = (format: string) => offer.formats[format] ?? [];
  // What is stored may pair a format with a number of players that it does not take.
  const format =
    [stored.format, ...Object.keys(FORMATS)].find((each) => countsFor(each).includes(players)) ??
    FIRST_TABLE.format;
  const playersIn = (other: string) =>
    [players, 4, ...countsFor(other)].find((count) => countsFor(other).includes(count)) ?? players;
  const usual = usualRules(offer, preset, format, players);
  const opponents = Array.from({ length: players - 1 }, () => (backend.isShared ? null : COMPUTER));
  return (
    <div class="stack new-table with-friends">
      <Lineup
        legend="How will you play?"
        options={Object.entries(FORMATS).map(([value, words]) => ({
          value,
          picture: <FormatDiagram format={value} players={playersIn(value)} />,
          mark: forHowMany(countsFor(value)),
          label: t(words.label),
          note: t(words.note),
        }))}
        value={format}
        onChange={(chosen) => update({ format: chosen, players: playersIn(chosen) })}
      />
      <div class="stack new-table-start">
        {countsFor(format).length > 1 && (
          <div class="felt-choice">
            <Choice
              legend="Players, counting any computers"
              options={countsFor(format).map((value) => ({ value, label: value }))}
              value={players}
              onChange={(count) => update({ format, players: count })}
            />
          </div>
        )}
        <Alert text={error} />
        <Form
          class="with-button"
          onSubmit={() => open({ opponents, format, name, clock, rules: { preset, ...changes } })}
        >
          <NameField />
          <Button
            label={backend.isShared ? "Open the table" : "Play with computers"}
            type="submit"
            look="primary"
            disabled={busy}
          />
        </Form>
        <TableOptions
          choice={{ preset, changes }}
          usual={usual}
          onChange={update}
          also={clock ? `${clock}\u00a0s a move` : undefined}
        >
          <Choice
            legend="Time for each move"
            options={CLOCKS.map((value) => ({ value, label: value ? `${value} s` : "No limit" }))}
            value={clock}
            onChange={(seconds) => update({ clock: seconds })}
          />
        </TableOptions>
      </div>
      {backend.isShared && <JoinByCode />}
    </div>
  );
}

function NeedsAServer() {
  return (
    <section class="panel stack">
      <p>
        <b>Playing with friends needs a server</b> to pass the moves along, and this site runs on
        your device alone. Here you can send a friend any round from its review, keep{" "}
        <a href="/score">score</a> with real cards, or seat computers below.
      </p>
      {backend.sharedAt && (
        <Button
          label={`Play with friends at ${new URL(backend.sharedAt).host}`}
          look="primary"
          href={`${backend.sharedAt.replace(/\/$/, "")}/friends`}
        />
      )}
    </section>
  );
}

export function FriendsPage() {
  const { data: offer, error } = useOffer();
  return (
    <Page title="Play with friends" beside={<PlayTabs />} felt>
      {!backend.isShared && <NeedsAServer />}
      <Alert text={error} />
      {offer && <NewTable offer={offer} />}
    </Page>
  );
}
