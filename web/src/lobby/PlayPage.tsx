import { useStored } from "../storage";
import { Alert } from "../ui/Alert";
import { Choice } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { LEVELS } from "./descriptions";
import "./lobby.css";
import { useOffer } from "./options";
import { RulesPicker } from "./RulesPicker";
import { useNewTable } from "./useNewTable";

export function PlayTabs() {
  const tabs = { "/play": "The computer", "/friends": "Friends" };
  return (
    <nav class="tabs" aria-label="Who to play">
      {Object.entries(tabs).map(([path, label]) => (
        <a key={path} href={path} aria-current={location.pathname === path && "page"}>
          {label}
        </a>
      ))}
    </nav>
  );
}

export function PlayPage() {
  const offer = useOffer();
  const [form, update] = useStored("new-game", {
    level: "beginner",
    preset: "standard",
    changes: {},
  });
  const { level, preset, changes } = form;
  const { open, busy, error } = useNewTable();
  return (
    <Page title="Play a game" lead="Take as long as you like: your game waits for you.">
      <PlayTabs />
      <Alert text={offer.error} />
      {offer.data && (
        <Form
          class="panel stack"
          onSubmit={() => open({ opponents: [level], rules: { preset, ...changes } })}
        >
          <Choice
            legend="Choose your opponent"
            look="tiles"
            options={offer.data.levels.map((value) => ({ value, label: value, ...LEVELS[value] }))}
            value={level}
            onChange={(chosen) => update({ level: chosen })}
          />
          <RulesPicker
            choice={{ preset, changes }}
            usual={offer.data.presets[preset] ?? {}}
            onChange={update}
          />
          <div class="submit">
            <Alert text={error} />
            <button type="submit" class="button primary large" disabled={busy}>
              Deal the cards
            </button>
          </div>
        </Form>
      )}
    </Page>
  );
}
