import type { Scene } from "../lib/wire";
import type { Card } from "../ui/cards/card";
import { explain } from "../ui/glossary";
import { Icon } from "../ui/Icon";
import { CardName } from "../ui/Words";

interface Props {
  scene: Scene;
  selected: Card | null;
  lit: boolean;
}

/** The live deadwood count, with a preview of the chosen discard. */
export function Count({ scene, selected, lit }: Props) {
  const after = selected && selected !== scene.barred ? scene.leaves[selected] : undefined;
  return (
    <button
      type="button"
      class={`count ${lit ? "lit" : ""}`}
      aria-live="polite"
      onClick={() => explain("deadwood")}
    >
      <small>Deadwood</small>{" "}
      <span class="abreast">
        <b>{scene.hand.deadwood}</b>
        {selected && after !== undefined && (
          <>
            <span class="unseen">, or </span>
            <Icon name="arrow" />
            <b class={after <= scene.knockLimit ? "within" : ""}>{after}</b>
            <span class="unseen">
              {" "}
              after the <CardName card={selected} />
            </span>
          </>
        )}
      </span>
    </button>
  );
}
