import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../lib/words";
import "./dialog.css";
import { IconButton } from "./Icon";
import { hasJustAppeared } from "./strayTaps";

interface Props {
  title: string;
  onClose: () => void;
  /** A picture above the title. */
  hero?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal, open for as long as it is rendered. A child with `data-first` takes the focus. */
export function Dialog({ title, onClose, hero, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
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
      onClick={(event) => event.target === ref.current && onClose()}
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
