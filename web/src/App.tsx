import { TUTORIAL } from "./features/learning/lessons";
import { usePath } from "./lib/router/router";
import { useSettings } from "./lib/settings";
import { BackupPage } from "./pages/backup/BackupPage";
import { DailyPage } from "./pages/daily-deal/DailyPage";
import { SentPage } from "./pages/daily-deal/SentPage";
import { DrillPage } from "./pages/drill/DrillPage";
import { GamePage } from "./pages/game/GamePage";
import { RecordPage } from "./pages/game-review/RecordPage";
import { ReviewPage } from "./pages/game-review/ReviewPage";
import { HomePage } from "./pages/home/HomePage";
import { LessonPage } from "./pages/lessons/LessonPage";
import { LessonsPage } from "./pages/lessons/LessonsPage";
import { FriendsPage } from "./pages/new-game/FriendsPage";
import { PlayPage } from "./pages/new-game/PlayPage";
import { AnalyserPage } from "./pages/position-analyser/AnalyserPage";
import { ProgressPage } from "./pages/progress/ProgressPage";
import { PuzzlePage } from "./pages/puzzles/PuzzlePage";
import { PuzzlesPage } from "./pages/puzzles/PuzzlesPage";
import { RulesPage } from "./pages/rules/RulesPage";
import { ScorePage } from "./pages/score-pad/ScorePage";
import { GlossaryDialog } from "./ui/GlossaryDialog";
import { Problem } from "./ui/Page";

function page(path: string) {
  const [, section, id] = path.split("/");
  if (!section) return <HomePage />;
  if (section === "learn") return <LessonPage id={TUTORIAL} />;
  if (section === "lessons") return id ? <LessonPage id={id} /> : <LessonsPage />;
  if (section === "puzzles") return id ? <PuzzlePage id={id} /> : <PuzzlesPage />;
  if (section === "review") return id ? <ReviewPage id={id} /> : <RecordPage />;
  if (section === "analyse") return <AnalyserPage />;
  if (section === "history") return <ProgressPage />;
  if (section === "daily") return <DailyPage />;
  if (section === "deal") return <SentPage />;
  if (section === "drill") return <DrillPage />;
  if (section === "play") return <PlayPage />;
  if (section === "friends") return <FriendsPage />;
  if (section === "device") return <BackupPage />;
  if (section === "score") return <ScorePage />;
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
