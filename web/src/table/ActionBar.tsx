import { useEvent } from "../lib/events";
import { Words } from "../ui/Words";
import type { Control } from "./controls";
import { shortcutOf } from "./shortcuts";

/** The buttons that apply now. The others still answer to their keys, to say why not. */
export function ActionBar({ controls, lit }: { controls: Control[]; lit: readonly string[] }) {
  useEvent(window, "keydown", (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (document.querySelector("dialog[open]")) return;
    controls.find((control) => control.shortcut === shortcutOf(event))?.press();
  });
  return (
    <>
      {controls.map(
        (control, slot) =>
          !control.hidden && (
            <button
              // The first button lives on through every phase, and so keeps the keyboard's focus.
              key={slot === 0 ? "first" : control.id}
              type="button"
              class={[
                `button action-${control.id}`,
                control.primary ? "primary" : "",
                lit.includes(control.id) ? "lit" : "",
              ].join(" ")}
              aria-disabled={!control.available}
              aria-keyshortcuts={control.shortcut}
              onClick={control.press}
            >
              <Words said={control.label} plain />
            </button>
          ),
      )}
    </>
  );
}
