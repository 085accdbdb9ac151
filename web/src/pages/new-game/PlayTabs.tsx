import { here } from "../../lib/router/router";
import { say, t } from "../../lib/words";
import "./new-game.css";

const TABS = { "/play": say("new-game-tab-computer"), "/friends": say("new-game-tab-friends") };

export function PlayTabs() {
  return (
    <nav class="play-tabs" aria-label={t("new-game-who")}>
      {Object.entries(TABS).map(([path, label]) => (
        <a key={path} href={path} aria-current={here().path.startsWith(path) && "page"}>
          {t(label)}
        </a>
      ))}
    </nav>
  );
}
