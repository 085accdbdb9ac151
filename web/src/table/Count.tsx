import type { Card } from "../cards/card";
import { CardName, Term } from "../ui/Words";
import type { Scene } from "./scene";

/** The live deadwood count, with a preview of the chosen discard. */
export function Count({
  scene,
  selected,
  lit,
}: {
  scene: Scene;
  selected: Card | null;
  lit: boolean;
}) {
  const after = selected && selected !== scene.barred ? scene.leaves[selected] : undefined;
  return (
    <p class={`count ${lit ? "lit" : ""}`} aria-live="polite">
      <Term term="deadwood">Deadwood</Term> <b>{scene.hand.deadwood}</b>
      {selected && after !== undefined && (
        <>
          , or <b class={after <= scene.knockLimit ? "within" : ""}>{after}</b> after the{" "}
          <CardName card={selected} />
        </>
      )}
    </p>
  );
}
