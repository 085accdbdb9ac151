import { useRef, useState } from "preact/hooks";
import { QuestionView } from "../../features/puzzle-question/QuestionView";
import { api, useApi } from "../../lib/backend/api";
import { spelledDay, today } from "../../lib/days";
import { navigate, useQuery } from "../../lib/router/router";
import { plural } from "../../lib/text";
import type { Drills, Verdict } from "../../lib/wire";
import { Onward } from "../../table/Onward";
import { IconButton } from "../../ui/Icon";
import { Page, Problem } from "../../ui/Page";

function Ending({ path, news, onMore }: { path: string; news?: string; onMore: () => void }) {
  const { data } = useApi<Drills>(path);
  const next = data?.nextDay ? `The next comes back on ${spelledDay(data.nextDay, "long")}.` : "";
  return (
    <Page title={news ? "Drill finished" : "Nothing to drill"} lead={news}>
      <div class="panel stack">
        <p>
          Mistakes from your own games come back here: soon if they still catch you out, and less
          and less often once they don’t. {!data?.due && next}
        </p>
        <p class="row fill">
          {!!data?.due && (
            <button type="button" class="button" onClick={onMore}>
              Go on: {data.due} more
            </button>
          )}
          <a class="button primary" href="/">
            Back to Today
          </a>
        </p>
      </div>
    </Page>
  );
}

function Sitting({ path, onMore }: { path: string; onMore: () => void }) {
  const { data, error } = useApi<Drills>(path);
  const [number, setNumber] = useState(0);
  const firstTries = useRef<boolean[]>([]).current;
  if (error) return <Problem title="Can’t open the drill" message={error} canRetry />;
  if (!data) return null;
  const count = data.drills.length;
  const drill = data.drills[number];
  if (!drill) {
    const right = firstTries.filter(Boolean).length;
    const news = count ? `You got ${right} of ${plural(count, "position")} at once.` : undefined;
    return <Ending path={path} news={news} onMore={onMore} />;
  }
  const { key, position } = drill;
  async function check(action: string) {
    const verdict = await api<Verdict>("retry/answer", { position, action });
    firstTries[number] ??= verdict.correct;
    await api(`drills/${key}`, { today: today(), isRight: firstTries[number] });
    return verdict;
  }
  return (
    <QuestionView
      key={key}
      title={`Your mistakes: ${number + 1} of ${count}`}
      load={() => api("retry/question", position)}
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
  const theme = encodeURIComponent(useQuery().get("theme") ?? "");
  const [sitting, setSitting] = useState({ day: today(), number: 0 });
  const more = () => setSitting({ day: today(), number: sitting.number + 1 });
  return (
    <Sitting key={sitting.number} path={`drills/${sitting.day}?theme=${theme}`} onMore={more} />
  );
}
