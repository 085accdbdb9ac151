import { useState } from "preact/hooks";
import { QuestionView } from "../../features/puzzle-question/QuestionView";
import { api } from "../../lib/backend/api";
import type { Position } from "../../lib/wire";
import { Onward } from "../../table/Onward";
import { IconButton } from "../../ui/Icon";

/** The player's own mistakes, asked again one by one. */
export function Retry({ mistakes, onDone }: { mistakes: Position[]; onDone: () => void }) {
  const [number, setNumber] = useState(0);
  const position = mistakes[number];
  if (!position) return null;
  const isLast = number + 1 === mistakes.length;
  return (
    <QuestionView
      key={number}
      title={`Try it again: ${number + 1} of ${mistakes.length}`}
      load={() => api("retry/question", position)}
      check={(action) => api("retry/answer", { position, action })}
      exit={<IconButton icon="close" label="Stop" onClick={onDone} />}
      onward={
        <Onward
          label={isLast ? "Finish" : "Next mistake"}
          onClick={isLast ? onDone : () => setNumber(number + 1)}
        />
      }
    />
  );
}
