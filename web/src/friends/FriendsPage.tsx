import { useState } from "preact/hooks";
import { api, messageOf } from "../api";
import { FORMATS } from "../lobby/descriptions";
import { useOffer } from "../lobby/options";
import { PlayTabs } from "../lobby/PlayPage";
import { RulesPicker } from "../lobby/RulesPicker";
import { useNewTable } from "../lobby/useNewTable";
import { navigate } from "../router";
import { useStored } from "../storage";
import { Alert } from "../ui/Alert";
import { Choice, Field } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { NameField, useName } from "./NameField";

const PLAYER_COUNTS = [2, 3, 4, 5, 6, 7, 8];
const CLOCKS = [null, 30, 60, 120];
const FIRST_FORM = {
  players: 2,
  format: "duel",
  clock: null as number | null,
  preset: "standard",
  changes: {},
};

function JoinByCode() {
  const [code, setCode] = useState("");
  const [error, setError] = useState<string>();
  // People paste the whole link as often as they type the code.
  const typed = code.trim().split("/").findLast(Boolean) ?? "-";
  const join = () =>
    api<{ id: string }>(`tables/${encodeURIComponent(typed)}/visit`, {}).then(
      ({ id }) => navigate(`/t/${id}`),
      (failure) => setError(messageOf(failure)),
    );
  return (
    <Form class="panel stack" onSubmit={join}>
      <div class="with-button">
        <Field label="Have a table’s code?">
          <input
            required
            autocapitalize="characters"
            autocomplete="off"
            placeholder="ABCD-2345"
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </Field>
        <button type="submit" class="button">
          Join
        </button>
      </div>
      <Alert text={error} />
    </Form>
  );
}

export function FriendsPage() {
  const { data: offer, error: unavailable } = useOffer();
  const [form, update] = useStored("new-table", FIRST_FORM);
  const [{ name }] = useName();
  const { open, busy, error } = useNewTable();
  const { players, clock, preset, changes } = form;
  const formats = Object.keys(FORMATS).filter((each) => offer?.formats[each]?.includes(players));
  const format = formats.includes(form.format) ? form.format : formats[0];
  const usual = { ...offer?.presets[preset] };
  if (format === "partnership") {
    usual.target = Math.max(Number(usual.target), offer?.partnershipTargets[players] ?? 0);
  }
  const opponents = Array.from({ length: players - 1 }, () => null);
  return (
    <Page title="Play with friends" lead="Open a table and send the link. Nobody has to sign up.">
      <PlayTabs />
      <JoinByCode />
      <Alert text={unavailable} />
      {offer && (
        <Form
          class="panel stack"
          onSubmit={() => open({ opponents, format, name, clock, rules: { preset, ...changes } })}
        >
          <h2>Open a table</h2>
          <NameField />
          <Choice
            legend="How many players? Any seat can be a bot."
            options={PLAYER_COUNTS.map((value) => ({ value, label: value }))}
            value={players}
            onChange={(count) => update({ players: count })}
          />
          {players > 2 && (
            <Choice
              legend="How will you play?"
              look="tiles"
              options={formats.map((value) => ({ value, label: value, ...FORMATS[value] }))}
              value={format}
              onChange={(chosen) => update({ format: chosen })}
            />
          )}
          <RulesPicker choice={{ preset, changes }} usual={usual} onChange={update} />
          <Choice
            legend="Time for each move"
            options={CLOCKS.map((value) => ({ value, label: value ? `${value} s` : "No limit" }))}
            value={clock}
            onChange={(seconds) => update({ clock: seconds })}
          />
          <div class="submit">
            <Alert text={error} />
            <button type="submit" class="button primary large" disabled={busy}>
              Open the table
            </button>
          </div>
        </Form>
      )}
    </Page>
  );
}
