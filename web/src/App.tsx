import type { FunctionComponent } from "preact";
import { TUTORIAL } from "./features/learning/lessons";
import { usePath } from "./lib/router/router";
import { useSettings } from "./lib/settings";
import { t } from "./lib/words";
import { BackupPage } from "./pages/backup/BackupPage";
import { DailyPage } from "./pages/daily-deal/DailyPage";
import { SentPage } from "./pages/daily-deal/SentPage";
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
import { OwnPuzzlesPage } from "./pages/puzzles/OwnPuzzlesPage";
import { PuzzlePage } from "./pages/puzzles/PuzzlePage";
import { PuzzlesPage } from "./pages/puzzles/PuzzlesPage";
import { RulesPage } from "./pages/rules/RulesPage";
import { ScorePage } from "./pages/score-pad/ScorePage";
import { GlossaryDialog } from "./ui/GlossaryDialog";
import { Problem } from "./ui/Page";

/** By address. A host must know of each too, or a link to it opens with a 404. */
const PAGES: Record<string, FunctionComponent<{ id: string }>> = {
  "/": HomePage,
  "/learn": () => <LessonPage id={TUTORIAL} />,
  "/lessons": LessonsPage,
  "/lessons/:id": LessonPage,
  "/puzzles": PuzzlesPage,
  "/puzzles/:id": ({ id }) => (id === "mine" ? <OwnPuzzlesPage /> : <PuzzlePage id={id} />),
  "/play": PlayPage,
  "/friends": FriendsPage,
  "/t/:id": GamePage,
  "/daily": DailyPage,
  "/deal": SentPage,
  "/review": RecordPage,
  "/review/:id": ReviewPage,
  "/analyse": AnalyserPage,
  "/history": ProgressPage,
  "/drill": OwnPuzzlesPage,
  "/score": ScorePage,
  "/device": BackupPage,
  "/rules": RulesPage,
};

const NoPage = () => <Problem title={t("frame-no-page")} message={t("frame-no-page-why")} />;

export function App() {
  const path = usePath();
  const [, section = "", id = ""] = path.split("/");
  const Shown = (id && PAGES[`/${section}/:id`]) || PAGES[`/${section}`] || NoPage;
  const [settings] = useSettings();
  return (
    <div key={path} class={settings.fourColours ? "four-colours" : ""}>
      <Shown id={id} />
      <GlossaryDialog />
    </div>
  );
}
