import { useRef, useState } from "preact/hooks";
import { positionIn } from "../../features/analysis-board/links";
import { call, type Request, useCall } from "../../lib/backend/api";
import { spelledDay, today } from "../../lib/days";
import { navigate, useQuery } from "../../lib/router/router";
import { t } from "../../lib/words";
import { Onward } from "../../table/Onward";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { Page, Problem } from "../../ui/Page";
import { QuestionView } from "./QuestionView";

interface Props {
  wanted: Request<"practice.drills">;
  onMore: () => void;
}

function Ending({ wanted, firstTries, onMore }: Props & { firstTries: boolean[] }) {
  const { data } = useCall("practice.drills", wanted);
  const [count, right] = [firstTries.length, firstTries.filter(Boolean).length];
  const due = data?.due ?? 0;
  return (
    <Page
      title={t(count ? "puzzles-own-finished" : "puzzles-own-none")}
      lead={count ? t("puzzles-own-right", { right, count }) : undefined}
    >
      <div class="panel stack">
        <p>{t("puzzles-own-how")}</p>
        {data?.nextDay && !due && (
          <p>{t("puzzles-own-next-day", { day: spelledDay(data.nextDay, "long") })}</p>
        )}
        <p class="row fill">
          {due > 0 && <Button label={t("puzzles-own-more", { count: due })} onClick={onMore} />}
          <Button label={t("puzzles-all")} look="primary" href="/puzzles" />
        </p>
      </div>
    </Page>
  );
}

function Sitting({ wanted, onMore }: Props) {
  const { data, error } = useCall("practice.drills", wanted);
  const [number, setNumber] = useState(0);
  const puzzle = data?.drills[number];
  const fetched = useCall("practice.question", puzzle ? { position: puzzle.position } : null);
  const firstTries = useRef<boolean[]>([]).current;
  if (error) return <Problem title={t("puzzles-cannot-open")} message={error} canRetry />;
  if (!data) return null;
  if (!puzzle) return <Ending wanted={wanted} firstTries={firstTries} onMore={onMore} />;

  const [{ key }, count] = [puzzle, data.drills.length];
  async function check(action: string) {
    const verdict = await call("practice.answer_drill", { key, today: today(), action });
    firstTries[number] ??= verdict.correct;
    return verdict;
  }
  return (
    <QuestionView
      key={key}
      title={t("puzzles-own-numbered", { number: number + 1, count })}
      fetched={fetched}
      check={check}
      exit={
        <IconButton icon="close" label={t("puzzles-all")} onClick={() => navigate("/puzzles")} />
      }
      onward={
        <Onward
          label={t(number + 1 === count ? "puzzles-finish" : "puzzles-next")}
          onClick={() => setNumber(number + 1)}
        />
      }
    />
  );
}

/** A link that was opened in a new tab has nowhere to go back to. */
const goBack = () => (history.length > 1 ? history.back() : navigate("/puzzles"));

function OnePosition({ position }: { position: string }) {
  return (
    <QuestionView
      title={t("puzzles-own-one")}
      fetched={useCall("practice.question", { position })}
      check={(action) => call("practice.answer", { position, action })}
      exit={<IconButton icon="close" label={t("common-back")} onClick={goBack} />}
      onward={<Onward label={t("common-done")} onClick={goBack} />}
    />
  );
}

/** Puzzles from the player's own games: the one that the address states, or a few that are due. */
export function OwnPuzzlesPage() {
  const query = useQuery();
  const [sitting, setSitting] = useState({ day: today(), number: 0 });
  const position = positionIn(String(query));
  if (position) return <OnePosition key={position} position={position} />;
  const wanted = { today: sitting.day, theme: query.get("theme") ?? "" };
  const more = () => setSitting({ day: today(), number: sitting.number + 1 });
  return <Sitting key={sitting.number} wanted={wanted} onMore={more} />;
}
