import type { Scene } from "../lib/wire";
import { formatted, t } from "../lib/words";
import type { Card } from "../ui/cards/card";
import { explain } from "../ui/glossary";
import { Icon } from "../ui/Icon";

interface Props {
  scene: Scene;
  selected: Card | null;
  lit: boolean;
}

/** The live deadwood count, with a preview of the chosen discard. */
export function Count({ scene, selected, lit }: Props) {
  const after = selected && selected !== scene.barred ? scene.leaves[selected] : undefined;
  const preview = selected !== null && after !== undefined;
  const { deadwood } = scene.hand;
  return (
    <button
      type="button"
      class={`count ${lit ? "lit" : ""}`}
      aria-live="polite"
      onClick={() => explain("deadwood")}
    >
      {preview && (
        <span class="unseen">{t("table-deadwood-after", { deadwood, after, card: selected })}</span>
      )}
      <small aria-hidden={preview}>{t("table-deadwood")}</small>{" "}
      <span class="abreast" aria-hidden={preview}>
        <b>{formatted(deadwood)}</b>
        {preview && (
          <>
            <Icon name="arrow" />
            <b class={after <= scene.knockLimit ? "within" : ""}>{formatted(after)}</b>
          </>
        )}
      </span>
    </button>
  );
}
