import { useSolved } from "../../features/learning/solvedPuzzles";
import { call, useCall } from "../../lib/backend/api";
import { navigate } from "../../lib/router/router";
import { t } from "../../lib/words";
import { Onward } from "../../table/Onward";
import { IconButton } from "../../ui/Icon";
import { DIFFICULTIES, useCatalogue, usePractice } from "./catalogue";
import { QuestionView } from "./QuestionView";

export function PuzzlePage({ id }: { id: string }) {
  const { data } = useCatalogue();
  const { filter, next, ratings, rerate } = usePractice(data);
  const fetched = useCall("practice.puzzle", { id });
  const [solved, markSolved] = useSolved();
  const difficulty = data?.puzzles.find(([each]) => each === id)?.[2];
  const onward = () => navigate(`/puzzles/${next(filter.theme, id) ?? ""}`);
  async function check(action: string) {
    const verdict = await call("practice.answer_puzzle", { id, action });
    // The next puzzle is chosen by the rating that a first try leaves.
    if (!solved[id] && !ratings?.tried.includes(id)) await rerate();
    return verdict;
  }
  const name = t(id === data?.daily ? "puzzles-today" : "puzzles-one");
  const state = solved[id] ? t("puzzles-is-solved") : difficulty && t(DIFFICULTIES[difficulty]);
  return (
    <QuestionView
      title={[name, state].filter(Boolean).join(" · ")}
      fetched={fetched}
      check={check}
      onSolved={() => markSolved(id)}
      exit={
        <IconButton icon="close" label={t("puzzles-all")} onClick={() => navigate("/puzzles")} />
      }
      onward={<Onward label={t("puzzles-next")} onClick={onward} />}
    />
  );
}
