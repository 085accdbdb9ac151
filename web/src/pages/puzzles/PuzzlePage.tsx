import { useState } from "preact/hooks";
import { useSolved } from "../../features/learning/solvedPuzzles";
import { QuestionView } from "../../features/puzzle-question/QuestionView";
import { api } from "../../lib/backend/api";
import { navigate } from "../../lib/router/router";
import type { Verdict } from "../../lib/wire";
import { Onward } from "../../table/Onward";
import { IconButton } from "../../ui/Icon";
import { useCatalogue, usePractice } from "./catalogue";

export function PuzzlePage({ id }: { id: string }) {
  const { data } = useCatalogue();
  const { filter, next, ratings, rate } = usePractice(data);
  const [solved, markSolved] = useSolved();
  const difficulty = data?.puzzles.find(([each]) => each === id)?.[2];
  const onward = () => navigate(`/puzzles/${next(filter.theme, id) ?? ""}`);
  const [isRated] = useState(!solved[id]);
  async function check(action: string) {
    const verdict = await api<Verdict>(`puzzles/${id}`, { action });
    if (isRated && !ratings?.tried.includes(id)) await rate(id, verdict.correct);
    return verdict;
  }
  const name = id === data?.daily ? "Today’s puzzle" : "Puzzle";
  return (
    <QuestionView
      title={[name, solved[id] ? "solved" : difficulty].filter(Boolean).join(" · ")}
      load={() => api(`puzzles/${id}`)}
      check={check}
      onSolved={() => markSolved(id)}
      exit={<IconButton icon="close" label="All puzzles" onClick={() => navigate("/puzzles")} />}
      onward={<Onward label="Next puzzle" onClick={onward} />}
    />
  );
}
