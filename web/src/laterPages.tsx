// Every page but Home and a lesson. These load apart, so that a newcomer's first screen is quick.

import type { FunctionComponent } from "preact";
import { backend } from "#backend";
import { loadedLater } from "./lib/router/loadedLater";
import { AnyonePage } from "./pages/anyone/AnyonePage";
import { BackupPage } from "./pages/backup/BackupPage";
import { DailyPage } from "./pages/daily-deal/DailyPage";
import { SentPage } from "./pages/daily-deal/SentPage";
import { GamePage } from "./pages/game/GamePage";
import { RecordPage } from "./pages/game-review/RecordPage";
import { ReviewPage } from "./pages/game-review/ReviewPage";
import { LessonsPage } from "./pages/lessons/LessonsPage";
import { FriendsPage } from "./pages/new-game/FriendsPage";
import { PlayPage } from "./pages/new-game/PlayPage";
import { PlayTabs } from "./pages/new-game/PlayTabs";
import { AnalyserPage } from "./pages/position-analyser/AnalyserPage";
import { ProgressPage } from "./pages/progress/ProgressPage";
import { OwnPuzzlesPage } from "./pages/puzzles/OwnPuzzlesPage";
import { PuzzlePage } from "./pages/puzzles/PuzzlePage";
import { PuzzlesPage } from "./pages/puzzles/PuzzlesPage";
import { RulesPage } from "./pages/rules/RulesPage";
import { ScorePage } from "./pages/score-pad/ScorePage";
import { Unreachable } from "./ui/Page";

/** By address. A host must know of each too, or a link to it opens with a 404. */
export type Pages = Record<string, FunctionComponent<{ id: string }>>;

const ClubPages = loadedLater(
  () => import("./pages/clubs/ClubPages").then((module) => module.ClubPages),
  Unreachable,
);

export const LATER_PAGES: Pages = {
  "/lessons": LessonsPage,
  "/puzzles": PuzzlesPage,
  "/puzzles/:id": ({ id }) => (id === "mine" ? <OwnPuzzlesPage /> : <PuzzlePage id={id} />),
  "/play": PlayPage,
  "/friends": FriendsPage,
  ...(backend.isShared && {
    "/anyone": () => <AnyonePage tabs={<PlayTabs />} />,
    "/clubs": ClubPages,
    "/join/:id": ClubPages,
    "/results/:id": ClubPages,
  }),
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
