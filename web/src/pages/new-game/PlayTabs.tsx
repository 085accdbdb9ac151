import { useIsOffered } from "../../features/anyone/useIsOffered";
import { here } from "../../lib/router/router";
import { say, t } from "../../lib/words";
import "./new-game.css";
import "../../features/anyone/third-tab.css";
import "../../ui/page-tabs.css";

const TABS = { "/play": say("new-game-tab-computer"), "/friends": say("new-game-tab-friends") };

export function PlayTabs() {
  const tabs = useIsOffered() ? { ...TABS, "/anyone": say("anyone-tab") } : TABS;
  return (
    <nav class="page-tabs" aria-label={t("new-game-who")}>
      {Object.entries(tabs).map(([path, label]) => (
        <a key={path} href={path} aria-current={here().path.startsWith(path) && "page"}>
          {t(label)}
        </a>
      ))}
    </nav>
  );
}
