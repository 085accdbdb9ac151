import { PACES, type Settings, useSettings } from "../settings";
import { Choice, Switch } from "../ui/Fields";
import { capital } from "../ui/text";

const SWITCHES = [
  ["autoLayOff", "Lay off for me", "Always the best way."],
  ["takeBacks", "Allow taking a move back", "Against the computer. It makes the game practice."],
  ["fourColours", "Four-colour cards", "Blue diamonds and green clubs."],
  ["sounds", "Quiet sounds"],
] as const;

export function SettingsFields() {
  const [settings, update] = useSettings();
  const paces = Object.keys(PACES) as Settings["pace"][];
  return (
    <>
      <Choice
        legend="The computer’s pace"
        options={paces.map((pace) => ({ value: pace, label: capital(pace) }))}
        value={settings.pace}
        onChange={(pace) => update({ pace })}
      />
      {SWITCHES.map(([key, label, note]) => (
        <Switch
          key={key}
          label={label}
          note={note}
          checked={settings[key]}
          onChange={(on) => update({ [key]: on })}
        />
      ))}
    </>
  );
}
