import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../lib/words";
import { IconButton } from "../../../ui/Icon";
import { hasJustAppeared } from "../../../ui/strayTaps";

interface Props {
  words: string;
  isTrouble?: boolean;
  onDismiss?: () => void;
  children?: ComponentChildren;
}

/** News with a line of its own under the bar, so that it never lies over a card. */
export function Notice({ words, isTrouble = false, onDismiss, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (ref.current && hasJustAppeared(ref.current)), [words]);
  return (
    <div ref={ref} class={`abreast strip notice paper ${isTrouble ? "trouble" : ""}`}>
      <p role={isTrouble ? "alert" : "status"}>{words}</p>
      {children}
      {onDismiss && <IconButton icon="close" label={t("company-dismiss")} onClick={onDismiss} />}
    </div>
  );
}
