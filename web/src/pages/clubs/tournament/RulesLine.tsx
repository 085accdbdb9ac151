import { PRESETS } from "../../../features/rules-picker/descriptions";
import { useOffer } from "../../../features/rules-picker/options";
import { houseRulesIn, lengthLabel, lengthOf } from "../../../features/rules-picker/RulesPicker";
import type { ClubRules } from "../../../lib/wire";
import { t } from "../../../lib/words";

const LONG_GAME = 100;

/** What each game is played to. With `warns`, it says so if that takes a while. */
export function RulesLine({ rules, warns }: { rules: ClubRules; warns?: boolean }) {
  const { data: offer } = useOffer();
  if (!offer) return null;
  const preset = PRESETS[rules.preset];
  const target = lengthOf({ ...offer.presets[rules.preset], ...rules.changes });
  const name = preset && !houseRulesIn(rules) ? t(preset.name) : t("variant-rules-house");
  return (
    <p class="tournament-rules">
      <b>{[name, lengthLabel(target)].join(" · ")}</b>{" "}
      {warns && target >= LONG_GAME && t("tournament-takes-a-while", { target })}
    </p>
  );
}
