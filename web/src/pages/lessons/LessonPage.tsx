import { stepsDone, useProgress } from "../../features/learning/lessons";
import { useCall } from "../../lib/backend/api";
import { Problem } from "../../ui/Page";
import { Recap } from "./Recap";
import { StepView } from "./StepView";
import "./lessons.css";

export function LessonPage({ id }: { id: string }) {
  const { data: outline, error } = useCall("lessons.outline", { name: id });
  const { progress, move, jumps } = useProgress(id);
  if (error) return <Problem title="Can’t open this lesson" message={error} canRetry />;
  if (!outline) return null;
  const done = stepsDone(progress);
  const undone = (played: number[]) => [...outline.steps.keys()].filter((n) => !played.includes(n));
  const goTo = (step: number, played = done) =>
    step !== progress.step &&
    move({ step, inputs: [], done: played, finished: !undone(played).length });
  if (progress.step >= outline.steps.length) {
    const skipped = progress.finished ? [] : undone(done);
    return <Recap lesson={id} outline={outline} skipped={skipped} onStep={goTo} />;
  }
  return (
    <StepView
      key={`${progress.step} ${jumps}`}
      lesson={id}
      outline={outline}
      step={progress.step}
      saved={progress.inputs}
      onProgress={(inputs) => move({ inputs })}
      done={done}
      onStep={goTo}
      onDone={() => goTo(progress.step + 1, [...new Set([...done, progress.step])])}
    />
  );
}
