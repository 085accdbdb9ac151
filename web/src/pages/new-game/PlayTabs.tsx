import { here } from "../../lib/router/router";
import "./new-game.css";

const TABS = { "/play": "The computer", "/friends": "Friends" };

export function PlayTabs() {
  return (
    <nav class="play-tabs" aria-label="Who to play">
      {Object.entries(TABS).map(([path, label]) => (
        <a key={path} href={path} aria-current={here().path === path && "page"}>
          {label}
        </a>
      ))}
    </nav>
  );
}
