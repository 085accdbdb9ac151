import { DevicePage } from "./friends/DevicePage";
import { FriendsPage } from "./friends/FriendsPage";
import { GamePage } from "./game/GamePage";
import { LessonPage } from "./lessons/LessonPage";
import { Home } from "./lobby/Home";
import { PlayPage } from "./lobby/PlayPage";
import { usePath } from "./router";
import { RulesPage } from "./rules/RulesPage";
import { useSettings } from "./settings";
import { GlossaryDialog } from "./ui/GlossaryDialog";
import { Problem } from "./ui/Page";

function page(path: string) {
  const [, section, id] = path.split("/");
  if (!section) return <Home />;
  if (section === "learn") return <LessonPage id="basics" />;
  if (section === "play") return <PlayPage />;
  if (section === "friends") return <FriendsPage />;
  if (section === "device") return <DevicePage />;
  if (section === "rules") return <RulesPage />;
  if (section === "t" && id) return <GamePage id={id} />;
  return <Problem title="No such page" message="There is nothing at this address." />;
}

export function App() {
  const path = usePath();
  const [settings] = useSettings();
  return (
    <div key={path} class={settings.fourColours ? "four-colours" : ""}>
      {page(path)}
      <GlossaryDialog />
    </div>
  );
}
