import { useApi } from "../api";
import { Problem } from "../ui/Page";
import "./lessons.css";
import { useProgress } from "./progress";
import { Recap } from "./Recap";
import { StepView } from "./StepView";

export interface Outline {
  title: string;
  minutes: number;
  steps: string[];
  recap: string[];
}

export function LessonPage({ id }: { id: string }) {
  const { data: outline, error } = useApi<Outline>(`lessons/${id}`);
  const [progress, update] = useProgress(id);
  if (error) return <Problem title="Can’t open this lesson" message={error} canRetry />;
  if (!outline) return null;
  const goTo = (step: number) =>
    step !== progress.step &&
    update({ step, inputs: [], finished: progress.finished || step >= outline.steps.length });
  if (progress.step >= outline.steps.length)
    return <Recap lesson={id} outline={outline} onRestart={() => goTo(0)} />;
  return (
    <StepView
      key={progress.step}
      lesson={id}
      outline={outline}
      step={progress.step}
      saved={progress.inputs}
      onProgress={(inputs) => update({ inputs })}
      onStep={goTo}
    />
  );
}
