import type { ComponentChildren } from "preact";
import { useTitle } from "../router";
import "./page.css";

const LINKS = { Learn: "/lessons", Play: "/play", Puzzles: "/puzzles", Progress: "/history" };

interface Props {
  title: string;
  lead?: string;
  /** Replaces the plain heading on the felt. */
  hero?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** The frame of every page that is not a table. */
export function Page({ title, lead, hero, wide = false, children }: Props) {
  useTitle(title);
  return (
    <div class={wide ? "page wide" : "page"}>
      <header class="site-bar on-dark">
        <a class="brand" href="/" aria-label="ginrummy home">
          <span>ginrummy</span>
        </a>
        <nav aria-label="Site">
          {Object.entries(LINKS).map(([label, path]) => (
            <a key={path} href={path} aria-current={location.pathname === path && "page"}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <div class="banner on-dark">
          <div class="column">
            {hero ?? <h1>{title}</h1>}
            {lead && <p class="lead">{lead}</p>}
          </div>
        </div>
        <div class="column stack page-body">{children}</div>
      </main>
      <footer class="site-footer">
        Free and open source, with no adverts and no sign-up.{" "}
        <span>
          <a href="/rules">Rules</a> · <a href="/analyse">Analyser</a> ·{" "}
          <a href="/static/credits.txt">Credits</a>
        </span>
      </footer>
    </div>
  );
}

export function Problem({
  title,
  message,
  canRetry = false,
}: {
  title: string;
  message: string;
  canRetry?: boolean;
}) {
  return (
    <Page title={title}>
      <div class="panel stack">
        <p>{message}</p>
        <p class="row fill">
          {canRetry && (
            <button type="button" class="button" onClick={() => location.reload()}>
              Try again
            </button>
          )}
          <a class="button primary" href="/">
            Go to the home page
          </a>
        </p>
      </div>
    </Page>
  );
}
