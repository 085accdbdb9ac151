import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { t } from "../lib/words";
import "./dialog.css";
import { IconButton } from "./Icon";
import { hasJustAppeared } from "./strayTaps";
import { useScrollCue } from "./useScrollCue";

interface Props {
  title: string;
  onClose: () => void;
  /** A picture above the title. */
  hero?: ComponentChildren;
  /** Ignores a tap outside, which would lose what has been entered. Close and Escape still work. */
  staysOpen?: boolean;
  children: ComponentChildren;
}

/**
 * A modal, open for as long as it is rendered. A child with `data-first` takes the focus.
 * While it scrolls, its title stays in view. So do its buttons, if it or its form ends with a
 * `.row.fill` or a primary button.
 */
export function Dialog({ title, onClose, hero, staysOpen, children }: Props) {
  const ref = useScrollCue<HTMLDialogElement>();
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    if (dialog) hasJustAppeared(dialog);
    dialog?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click outside does
    <dialog
      ref={ref}
      class="dialog paper"
      aria-labelledby={heading}
      onCancel={onClose}
      onClick={(event) => event.target === ref.current && !staysOpen && onClose()}
    >
      {hero}
      <div class="stack">
        <div class="abreast apart dialog-title">
          <h2 id={heading}>{title}</h2>
          <IconButton icon="close" label={t("common-close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
