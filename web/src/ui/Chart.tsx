import { formatted } from "../lib/words";
import "./chart.css";

/** The scale covers at least this much, so that small wobbles stay small. */
const REACH = 10;

interface Props {
  label: string;
  values: number[];
  /** Points to ring, such as mistakes. */
  marked: number[];
  current: number;
  onPick: (index: number) => void;
}

/** A line over a zero line. It stretches to its box, so dots are drawn as round line ends. */
export function Chart({ label, values, marked, current, onPick }: Props) {
  const top = Math.max(REACH, ...values);
  const bottom = values.some((value) => value < 0) ? Math.min(-REACH, ...values) : 0;
  const last = Math.max(values.length - 1, 1);
  const x = (index: number) => (100 * index) / last;
  const y = (value: number) => (100 * (top - value)) / (top - bottom);
  const line = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  const dot = (index: number) => `M${x(index)} ${y(values[index] ?? 0)}h0`;
  const pick = (event: PointerEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    onPick(Math.min(Math.max(Math.round(((event.clientX - left) / width) * last), 0), last));
  };
  return (
    <div class="chart">
      <span class="scale" aria-hidden="true">
        <span>{formatted(Math.round(top))}</span>
        <span>{formatted(Math.round(bottom) || 0)}</span>
      </span>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={label}
        onPointerDown={pick}
      >
        <polygon points={`0,${y(0)} ${line} ${x(values.length - 1)},${y(0)}`} />
        <path class="zero" d={`M0 ${y(0)}H100`} />
        <polyline points={line} />
        <path class="marked" d={marked.map(dot).join("")} />
        <path class="current" d={`M${x(current)} 0V100`} />
      </svg>
    </div>
  );
}
