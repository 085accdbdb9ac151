import { type Settings, useSettings } from "../../../lib/settings";
import { type Saying, say, t } from "../../../lib/words";
import { CardFace } from "../../../ui/cards/CardFace";
import { Choice, Switch } from "../../../ui/Fields";
import { Words } from "../../../ui/Words";
import type { Applying } from "./applying";

type Flag = {
  [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never;
}[keyof Settings];
type Labels<Key extends "deck" | "cardSize" | "pace"> = Record<Settings[Key], Saying>;

const DECKS: Labels<"deck"> = { large: say("menu-deck-large"), classic: say("menu-deck-classic") };
const SIZES: Labels<"cardSize"> = {
  smaller: say("menu-size-smaller"),
  medium: say("menu-size-medium"),
  larger: say("menu-size-larger"),
};
const PACES: Labels<"pace"> = {
  relaxed: say("menu-pace-relaxed"),
  steady: say("menu-pace-steady"),
  quick: say("menu-pace-quick"),
  instant: say("menu-pace-instant"),
};

export function SettingsFields({ applies }: { applies: Applying }) {
  const [settings, update] = useSettings();
  const decks = Object.keys(DECKS) as Settings["deck"][];
  const steps = (key: "cardSize" | "pace", legend: string, labels: Record<string, Saying>) => (
    <Choice<string>
      legend={legend}
      options={Object.entries(labels).map(([value, label]) => ({ value, label: t(label) }))}
      value={settings[key]}
      onChange={(value) => update({ [key]: value })}
    />
  );
  const flag = (key: Flag, label: string, note?: string) => (
    <Switch
      label={label}
      note={note}
      checked={settings[key]}
      onChange={(on) => update({ [key]: on })}
    />
  );
  return (
    <>
      <Choice
        legend={t("menu-deck")}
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
              {t(DECKS[deck])}
            </span>
          ),
        }))}
        value={settings.deck}
        onChange={(deck) => update({ deck })}
      />
      {applies.plays && steps("cardSize", t("menu-card-size"), SIZES)}
      {applies.pace && steps("pace", t("menu-pace"), PACES)}
      {flag("fourColours", t("menu-four-colours"), t("menu-four-colours-note"))}
      {flag("sounds", t("menu-sounds"))}
      {applies.plays && flag("autoLayOff", t("menu-lay-off"), t("menu-lay-off-note"))}
      {applies.takeBacks && flag("takeBacks", t("menu-take-backs"), t("menu-take-backs-note"))}
      {applies.coach && <h3>{t("menu-coach")}</h3>}
      {applies.coach === "on" && (
        <>
          {flag("tutor", t("menu-warn"), t("menu-warn-note"))}
          {flag("outs", t("menu-helpful"), t("menu-helpful-note"))}
          {flag("risks", t("menu-risks"), t("menu-risks-note"))}
          {flag("cardMap", t("menu-map"), t("menu-map-note"))}
        </>
      )}
      {applies.coach === "unagreed" && <Words as="p" class="quiet" id="menu-coach-needs-all" />}
      {applies.coach === "duplicate" && (
        <Words as="p" class="quiet" id="online-coach-not-duplicate" />
      )}
      {applies.coach === "barred" && <Words as="p" class="quiet" id="menu-coach-not-daily" />}
    </>
  );
}
