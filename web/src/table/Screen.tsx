import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useTitle } from "../lib/router/router";
import { CARD_SIZES, useSettings } from "../lib/settings";
import { t } from "../lib/words";
import { Icon } from "../ui/Icon";
import { useScrollCue } from "../ui/useScrollCue";
import "./screen.css";
import "./sideways.css";
import "./large-text.css";

interface Props {
  title: string;
  bar: ComponentChildren;
  /** Above the table on a phone, and beside it on a wide screen. */
  panel?: ComponentChildren;
  /** Changes when the panel has something new to say, which brings it back into view. */
  saying?: unknown;
  children: ComponentChildren;
}

function Side({ saying, children }: { saying: unknown; children: ComponentChildren }) {
  const ref = useScrollCue<HTMLDivElement>();
  useEffect(() => void ref.current?.scrollTo(0, 0), [saying]);
  return (
    <div ref={ref} class="side paper">
      {children}
    </div>
  );
}

/** The frame of every page that is a table: it fills the window, and scrolls only if it must. */
export function Screen({ title, bar, panel, saying, children }: Props) {
  const [{ cardSize }] = useSettings();
  useTitle(title);
  useEffect(() => void scrollTo(0, 0), [saying]);
  return (
    <div
      class={`screen on-dark ${panel ? "teaching" : ""}`}
      style={{ "--card-scale": CARD_SIZES[cardSize] }}
    >
      <header class="abreast screen-bar">
        <a class="icon-button" href="/" aria-label={t("common-home")} title={t("common-home")}>
          <Icon name="home" />
        </a>
        <h1 class="unseen">{title}</h1>
        {bar}
      </header>
      <main>
        {panel && <Side saying={saying}>{panel}</Side>}
        {children}
      </main>
    </div>
  );
}
