import { useRef } from "preact/hooks";
import { TUTORIAL } from "../../features/learning/lessons";
import { useCall } from "../../lib/backend/api";
import { tableCodesIn } from "../../lib/router/links";
import { useQuery } from "../../lib/router/router";
import { isSame } from "../../lib/storage";
import { t } from "../../lib/words";
import { Problem } from "../../ui/Page";
import { Recap } from "./Recap";
import { StepView } from "./StepView";
import { usePlace } from "./usePlace";
import "./lessons.css";

export function LessonPage({ id }: { id: string }) {
  const { data: outline, error } = useCall("lessons.outline", { name: id });
  const place = usePlace(id, outline?.steps.length ?? 0);
  const query = useQuery();
  const [code] = tableCodesIn(query.get("table") ?? "");
  const table = id === TUTORIAL && code ? `/t/${code}` : undefined;
  const target = table && query.get("to")?.match(/^[1-9]\d{0,3}$/)?.[0];
  const arrival = useRef([place.step, place.inputs]);
  if (error) return <Problem title={t("learn-cannot-open-lesson")} message={error} canRetry />;
  if (!outline) return null;
  const shared = { lesson: id, outline, table, onStep: place.goTo };
  if (place.step >= outline.steps.length) {
    return <Recap {...shared} skipped={place.skipped} onStartAgain={place.startAgain} />;
  }
  return (
    <StepView
      key={`${place.step} ${place.jumps}`}
      {...shared}
      step={place.step}
      saved={place.inputs}
      done={place.done}
      target={target ? Number(target) : undefined}
      hasJustCome={!!table && isSame(arrival.current, [place.step, place.inputs])}
      onProgress={place.keepInputs}
      onDone={place.finishStep}
    />
  );
}
