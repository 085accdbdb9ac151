import { CARD_SIZES, PACES, type Settings, useSettings } from "../../../lib/settings";
import { capital } from "../../../lib/text";
import { CardFace } from "../../../ui/cards/CardFace";
import { Choice, Switch } from "../../../ui/Fields";

const SWITCHES = [
  ["autoLayOff", "Lay off for me", "Always the best way."],
  ["takeBacks", "Allow taking a move back", "Against the computer. It makes the game practice."],
  ["sounds", "Quiet sounds"],
] as const;

const DECKS = { large: "Large print", classic: "Classic" };

const COACHING = [
  ["tutor", "Tutor", "Warns you before a costly move."],
  ["outs", "Count my outs", "The cards that would meld for you."],
  ["risks", "Show each discard’s risk", "The chance that your opponent melds it."],
  ["cardMap", "Map of the cards", "What is seen, known and likely."],
] as const;

export function SettingsFields({ helpAllowed }: { helpAllowed: boolean }) {
  const [settings, update] = useSettings();
  const decks = Object.keys(DECKS) as Settings["deck"][];
  const steps = (legend: string, key: "cardSize" | "pace", values: object) => (
    <Choice<string>
      legend={legend}
      options={Object.keys(values).map((value) => ({ value, label: capital(value) }))}
      value={settings[key]}
      onChange={(value) => update({ [key]: value })}
    />
  );
  const switches = (rows: typeof SWITCHES | typeof COACHING) =>
    rows.map(([key, label, note]) => (
      <Switch
        key={key}
        label={label}
        note={note}
        checked={settings[key]}
        onChange={(on) => update({ [key]: on })}
      />
    ));
  return (
    <>
      <Choice
        legend="The deck"
        options={decks.map((deck) => ({
          value: deck,
          label: (
            <span class="deck-sample">
              <span class="fan">
                {["7C", "QD"].map((card) => (
                  <span key={card} class="card">
                    <CardFace card={card} deck={deck} />
                  </span>
                ))}
              </span>
              {DECKS[deck]}
            </span>
          ),
        }))}
        value={settings.deck}
        onChange={(deck) => update({ deck })}
      />
      {steps("Card size", "cardSize", CARD_SIZES)}
      <Switch
        label="Four-colour cards"
        note="Blue diamonds and green clubs."
        checked={settings.fourColours}
        onChange={(fourColours) => update({ fourColours })}
      />
      {steps("The computer’s pace", "pace", PACES)}
      <h3>The coach</h3>
      {helpAllowed ? (
        switches(COACHING)
      ) : (
        <p class="quiet">
          Hints and aids are off until every player allows them, under the speech bubble.
        </p>
      )}
      <h3>The table</h3>
      {switches(SWITCHES)}
    </>
  );
}
