import { useLayoutEffect } from "preact/hooks";
import { here } from "../../lib/router/router";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { SECTIONS } from "./sections";
import "./rules.css";

export function RulesPage() {
  // A browser may have looked for the address's section before it was drawn.
  useLayoutEffect(() => void document.getElementById(here().hash.slice(1))?.scrollIntoView(), []);
  return (
    <Page title={t("rulebook-title")} lead={t("rulebook-lead")}>
      <Words as="p" id="rulebook-tutorial" href="/learn" />
      <nav class="panel rules-contents" aria-labelledby="contents">
        <h2 id="contents">{t("rulebook-contents")}</h2>
        <ol>
          {SECTIONS.map(([id, title]) => (
            <li key={id}>
              <a href={`#${id}`}>{t(title)}</a>
            </li>
          ))}
        </ol>
      </nav>
      {SECTIONS.map(([id, title, Body]) => (
        <section key={id} id={id} class="panel stack rules-section">
          <h2>{t(title)}</h2>
          <Body />
        </section>
      ))}
      <Button label={t("rulebook-play")} look="primary large" href="/play" />
    </Page>
  );
}
