import { streakWords } from "../../features/day-card/DayCard";
import { useLadder } from "../../features/start-game/ladder";
import { useNewTable } from "../../features/start-game/useNewTable";
import { useApi } from "../../lib/backend/api";
import { today as now, spelledDay, useToday } from "../../lib/days";
import { useQuery } from "../../lib/router/router";
import type { DailyInFull } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { Face } from "../../ui/Face";
import { Shelf } from "../../ui/Mat";
import { Page, Problem } from "../../ui/Page";
import { Calendar } from "./Calendar";
import { Comparison } from "./Comparison";
import { Result } from "./Result";
import "./daily.css";

function Deal({ daily, today }: { daily: DailyInFull; today: string }) {
  const { day, score, result, inPlay } = daily;
  const opponent = useLadder().opponent(daily.opponent);
  const { open, busy, error } = useNewTable(`daily/${day}`);
  const start = (look: string, label: string) => (
    <>
      <Alert text={error} />
      <button type="button" class={look} disabled={busy} onClick={() => open({ today: now() })}>
        {label}
      </button>
    </>
  );
  if (score && result) {
    const table = daily.canReview ? result.table : undefined;
    return (
      <div class="stack daily-played">
        <Result score={score} result={result} streak={daily.streak} rounds={daily.rounds} />
        {result.rounds.length > 0 && (
          <Shelf title="Move by move">
            {result.rounds.map((round, number) => (
              <Comparison key={number} round={round} number={number} table={table} />
            ))}
          </Shelf>
        )}
        {start("button outline", "Play it again, for practice")}
      </div>
    );
  }
  return (
    <section class="panel stack daily-invitation">
      <Face bot={daily.opponent} />
      <div>
        <h2>Three rounds against {opponent?.name}</h2>
        <p class="daily-opponent">
          Computer, rated {opponent?.rating} <br />
          {opponent?.habit}
        </p>
      </div>
      <p>
        Everybody gets the same cards, with no hints. Then see what Rex, our best computer, made of
        them. Only your first attempt counts{day < today && !inPlay && ", and not for your streak"}.
      </p>
      {start("button primary large", inPlay ? "Carry on" : "Deal the cards")}
    </section>
  );
}

function Day({ day, today }: { day: string; today: string }) {
  const { data, error } = useApi<DailyInFull>(`daily/${encodeURIComponent(day)}?today=${today}`);
  if (error) return <Problem title="Can’t open this deal" message={error} canRetry />;
  return (
    <Page
      title={day === today ? "Today’s deal" : "The daily deal"}
      lead={data ? spelledDay(day, "long") : "One moment…"}
      beside={!!data?.streak && <span class="figure-tag">{streakWords(data.streak)}</span>}
      felt
    >
      {data && (
        <div class="daily">
          <Deal daily={data} today={today} />
          <Shelf title="Past deals">
            <Calendar today={today} chosen={day} scores={data.month} />
          </Shelf>
        </div>
      )}
    </Page>
  );
}

export function DailyPage() {
  const today = useToday();
  // A sentence's punctuation may have stuck to the link.
  const day =
    useQuery()
      .get("day")
      ?.replace(/[^\p{L}\p{N}]+$/u, "") || today;
  return <Day key={day} day={day} today={today} />;
}
