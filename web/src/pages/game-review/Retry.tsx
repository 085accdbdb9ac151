import { useState } from "preact/hooks";
import { QuestionView } from "../../features/puzzle-question/QuestionView";
import { call, useCall } from "../../lib/backend/api";
import { Onward } from "../../table/Onward";
import { IconButton } from "../../ui/Icon";

/** The player's own mistakes, asked again one by one. */
export function Retry({ mistakes, onDone }: { mistakes: string[]; onDone: () => void }) {
  const [number, setNumber] = useState(0);
  const position = mistakes[number];
  const fetched = useCall("practice.question", position ? { position } : null);
  if (!position) return null;
  const isLast = number + 1 === mistakes.length;
  return (
    <QuestionView
      key={number}
      title={`Try it again: ${number + 1} of ${mistakes.length}`}
      fetched={fetched}
      check={(action) => call("practice.answer", { position, action })}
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
