import { api } from "../api";
import { navigate } from "../router";
import { Onward } from "../table/Onward";
import { IconButton } from "../ui/Icon";
import { useCatalogue, usePractice } from "./catalogue";
import { QuestionView } from "./QuestionView";
import { useSolved } from "./solved";

export function PuzzlePage({ id }: { id: string }) {
  const { data } = useCatalogue();
  const { filter, next } = usePractice(data);
  const [, markSolved] = useSolved();
  const difficulty = data?.puzzles.find(([each]) => each === id)?.[2];
  const onward = () => navigate(`/puzzles/${next(filter.theme, id) ?? ""}`);
  return (
    <QuestionView
      title={`${id === data?.daily ? "Today’s puzzle" : "Puzzle"}${difficulty ? ` (${difficulty})` : ""}`}
      load={() => api(`puzzles/${id}`)}
      check={(action) => api(`puzzles/${id}`, { action })}
      onSolved={() => markSolved(id)}
      exit={<IconButton icon="close" label="All puzzles" onClick={() => navigate("/puzzles")} />}
      onward={<Onward label="Next puzzle" onClick={onward} />}
    />
  );
}
