import { useRef, useState } from "preact/hooks";
import { QuestionView } from "../../features/puzzle-question/QuestionView";
import { call, type Request, useCall } from "../../lib/backend/api";
import { spelledDay, today } from "../../lib/days";
import { navigate, useQuery } from "../../lib/router/router";
import { plural } from "../../lib/text";
import { Onward } from "../../table/Onward";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { Page, Problem } from "../../ui/Page";

interface Props {
  wanted: Request<"practice.drills">;
  onMore: () => void;
}

function Ending({ wanted, news, onMore }: Props & { news?: string }) {
  const { data } = useCall("practice.drills", wanted);
  const next = data?.nextDay ? `The next comes back on ${spelledDay(data.nextDay, "long")}.` : "";
  return (
    <Page title={news ? "Drill finished" : "Nothing to drill"} lead={news}>
      <div class="panel stack">
        <p>
          Mistakes from your own games come back here: soon if they still catch you out, and less
          and less often once they don’t. {!data?.due && next}
        </p>
        <p class="row fill">
          {!!data?.due && <Button label={`Go on: ${data.due} more`} onClick={onMore} />}
          <Button label="Back to Today" look="primary" href="/" />
        </p>
      </div>
    </Page>
  );
}

function Sitting({ wanted, onMore }: Props) {
  const { data, error } = useCall("practice.drills", wanted);
  const [number, setNumber] = useState(0);
  const drill = data?.drills[number];
  const fetched = useCall("practice.question", drill ? { position: drill.position } : null);
  const firstTries = useRef<boolean[]>([]).current;
  if (error) return <Problem title="Can’t open the drill" message={error} canRetry />;
  if (!data) return null;
  const count = data.drills.length;

  if (!drill) {
    const right = firstTries.filter(Boolean).length;
    const news = count ? `You got ${right} of ${plural(count, "position")} at once.` : undefined;
    return <Ending wanted={wanted} news={news} onMore={onMore} />;
  }
  const { key } = drill;
  async function check(action: string) {
    const verdict = await call("practice.answer_drill", { key, today: today(), action });
    firstTries[number] ??= verdict.correct;
    return verdict;
  }
  return (
    <QuestionView
      key={key}
      title={`Your mistakes: ${number + 1} of ${count}`}
      fetched={fetched}
      check={check}
      exit={<IconButton icon="close" label="Stop" onClick={() => navigate("/history")} />}
      onward={
        <Onward
          label={number + 1 === count ? "Finish" : "Next mistake"}
          onClick={() => setNumber(number + 1)}
        />
      }
    />
  );
}

/** The player's own mistakes that are due, a few at a sitting. */
export function DrillPage() {
  const theme = useQuery().get("theme") ?? "";
  const [sitting, setSitting] = useState({ day: today(), number: 0 });
  const more = () => setSitting({ day: today(), number: sitting.number + 1 });
  return <Sitting key={sitting.number} wanted={{ today: sitting.day, theme }} onMore={more} />;
}
