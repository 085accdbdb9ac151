import type { ComponentChildren } from "preact";
import { here, useTitle } from "../lib/router/router";
import { Button } from "./Button";
import "./page.css";

const LINKS = { Learn: "/lessons", Play: "/play", Puzzles: "/puzzles", Progress: "/history" };

interface Props {
  title: string;
  lead?: string;
  /** Replaces the plain heading on the felt. */
  hero?: ComponentChildren;
  /** Stands beside the heading. */
  beside?: ComponentChildren;
  /** Whether the whole page is felt. That suits choosing, and paper suits reading. */
  felt?: boolean;
  children: ComponentChildren;
}

/** The frame of every page that is not a table. */
export function Page({ title, lead, hero, beside, felt = false, children }: Props) {
  useTitle(title);
  const section = here().path.replace("/friends", "/play");
  return (
    <div class={felt ? "page on-felt on-dark" : "page"}>
      <header class="abreast apart site-bar on-dark">
        <a class="brand" href="/" aria-label="ginrummy home">
          <span>ginrummy</span>
        </a>
        <nav aria-label="Site">
          {Object.entries(LINKS).map(([label, path]) => (
            <a key={path} href={path} aria-current={section === path && "page"}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <div class="banner on-dark">
          <div class="row column">
            {hero ?? (
              <div>
                <h1>{title}</h1>
                {lead && <p class="lead">{lead}</p>}
              </div>
            )}
            {beside}
          </div>
        </div>
        <div class="column stack page-body">{children}</div>
      </main>
      <footer class="site-footer">
        <nav aria-label="More">
          <a href="/rules">Rules</a>
          <a href="/score">Score pad</a>
          <a href="/analyse">Analyser</a>
          <a href="/device">Backup</a>
          <a href="/static/credits.txt">Credits</a>
        </nav>
        Free and open source. <span class="unbroken">No adverts or sign-up.</span>
      </footer>
    </div>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface ProblemProps {
  title: string;
  message: string;
  canRetry?: boolean;
}

export function Problem({ title, message, canRetry }: ProblemProps) {
  return (
    <Page title={title}>
      <div class="panel stack">
        <p>{message}</p>
        <p class="row fill">
          {canRetry && <Button label="Try again" onClick={() => location.reload()} />}
          <Button label="Go to the home page" look="primary" href="/" />
        </p>
      </div>
    </Page>
  );
}
