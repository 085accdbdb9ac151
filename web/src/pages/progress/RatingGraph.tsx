import type { Estimate, Opponent } from "../../lib/wire";
import { formatted, t } from "../../lib/words";

const LEAST_SPAN = 240;
/** Of the graph's height, in percent: names any closer would overlap. */
const LINE_OF_TEXT = 9;

/** The rating after each round, in its band of doubt, among the opponents' own. */
export function RatingGraph({ graph, ladder }: { graph: Estimate[]; ladder: Opponent[] }) {
  const last = graph.at(-1) ?? { rating: 0, margin: 0 };
  const shown = [...graph.map((each) => each.rating), last.rating + last.margin];
  const [low, high] = [Math.min(...shown, last.rating - last.margin), Math.max(...shown)];
  const span = Math.max(1.15 * (high - low), LEAST_SPAN);
  const y = (rating: number) => 50 - (100 * (rating - (low + high) / 2)) / span;
  const line = (side: number) =>
    graph.map((at, n) => `${(100 * n) / (graph.length - 1)},${y(at.rating + side * at.margin)}`);
  const rungs: Opponent[] = [];
  for (const each of [...ladder].reverse()) {
    const above = rungs.at(-1);
    const hasRoom = y(each.rating) > (above ? y(above.rating) + LINE_OF_TEXT : 3);
    if (hasRoom && y(each.rating) < 97) rungs.push(each);
  }
  const label = t("progress-graph", {
    rounds: graph.length,
    first: graph[0]?.rating ?? 0,
    last: last.rating,
  });
  return (
    <div class="rating-graph" role="img" aria-label={label}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={[...line(1), ...line(-1).reverse()].join(" ")} />
        <path d={rungs.map((each) => `M0 ${y(each.rating)}H100`).join("")} />
        <polyline points={line(0).join(" ")} />
      </svg>
      <div>
        {rungs.map((each) => (
          <span key={each.bot} style={{ top: `${y(each.rating)}%` }}>
            <b>{formatted(each.rating)}</b> {each.name}
          </span>
        ))}
      </div>
    </div>
  );
}
