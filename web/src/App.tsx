import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { TUTORIAL } from "./features/learning/lessons";
import type { Pages } from "./laterPages";
import { usePath } from "./lib/router/router";
import { useSettings } from "./lib/settings";
import { t } from "./lib/words";
import { loadLaterWords } from "./lib/words/catalogue";
import { HomePage } from "./pages/home/HomePage";
import { LessonPage } from "./pages/lessons/LessonPage";
import { GlossaryDialog } from "./ui/GlossaryDialog";
import { Problem, Unreachable } from "./ui/Page";

const FIRST_PAGES: Pages = {
  "/": HomePage,
  "/learn": () => <LessonPage id={TUTORIAL} />,
  "/lessons/:id": LessonPage,
};
/** In milliseconds: how long a first page has the device to itself. */
const HEAD_START = 1000;

const NoPage = () => <Problem title={t("frame-no-page")} message={t("frame-no-page-why")} />;

function pageAt(path: string, pages: Pages) {
  const [, section = "", id = ""] = path.split("/");
  return (id && pages[`/${section}/:id`]) || pages[`/${section}`];
}

function useLaterPages(areNeeded: boolean) {
  const [later, setLater] = useState<{ pages?: Pages; hasFailed?: boolean }>({});
  const load = () =>
    Promise.all([import("./laterPages"), loadLaterWords()]).then(
      ([{ LATER_PAGES }]) => setLater({ pages: LATER_PAGES }),
      () => setLater({ hasFailed: true }),
    );
  useLayoutEffect(() => void (areNeeded && !later.pages && load()), [areNeeded]);
  useEffect(() => void (areNeeded || setTimeout(load, HEAD_START)), []);
  return later;
}

export function App() {
  const path = usePath();
  const first = pageAt(path, FIRST_PAGES);
  const { pages, hasFailed } = useLaterPages(!first);
  const Shown = first ?? (pages ? (pageAt(path, pages) ?? NoPage) : hasFailed && Unreachable);
  const [settings] = useSettings();
  return (
    <div key={path} class={settings.fourColours ? "four-colours" : ""}>
      {Shown && <Shown id={path.split("/")[2] ?? ""} />}
      <GlossaryDialog />
    </div>
  );
}
