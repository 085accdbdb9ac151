import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../lib/words";

export const MOST_ROWS = 16;
const SECONDS_A_PAGE = 8;
/** In ems. */
const ROW_HEIGHT = 1.4;
const LETTER_WIDTH = 0.56;
const GUTTER = 1;
/** A longer name is cut short, so that it does not make everybody's small. */
const MOST_LETTERS = 20;
/** Fewer rows than this are set no larger. */
const FEWEST_ROWS = 7;
/** In pixels. */
const SMALLEST_TYPE = 15;

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (ref.current) watcher.observe(ref.current);
    return () => watcher.disconnect();
  }, []);
  return { ref, width: size.width, height: size.height };
}

/** The fewest pages on which the type stays large, and then the largest type. */
export function layOut(count: number, ems: number, width: number, height: number, lines = 1) {
  const rowHeight = ROW_HEIGHT * lines;
  const most = Math.min(MOST_ROWS / lines, Math.floor(height / (SMALLEST_TYPE * rowHeight))) || 1;
  const smallest = (0.85 * height) / (most * rowHeight);
  const widest = (height && Math.floor(width / (smallest * (ems + GUTTER)))) || 1;
  const pages = Math.max(1, Math.ceil(count / (most * widest)));
  const each = Math.max(1, Math.ceil(count / pages));
  const ways = Array.from({ length: widest }, (_, more) => {
    const columns = more + 1;
    const rows = Math.ceil(each / columns);
    const across = width / (columns * ems + more * GUTTER);
    const type = Math.min(across, height / (Math.max(rows * lines, FEWEST_ROWS) * ROW_HEIGHT));
    return { pages, columns, rows, type };
  });
  return ways.reduce((best, way) => (way.type > best.type ? way : best));
}

/** How many ems a column of these names needs. */
export const emsFor = (names: { name: string }[]) =>
  LETTER_WIDTH * Math.min(MOST_LETTERS, Math.max(7, ...names.map((each) => each.name.length)));

interface Props<T> {
  title: string;
  /** What its figures are, on the title's line. */
  legend?: string;
  items: T[];
  /** The width that one needs. */
  ems: number;
  lines?: 1 | 2;
  children: (item: T) => ComponentChildren;
}

/** A list on the big screen, as large as fits. A long one turns its own pages. */
export function Board<T>({ title, legend, items, ems, lines = 1, children }: Props<T>) {
  const { ref, width, height } = useSize();
  const { pages, columns, rows, type } = layOut(items.length, ems, width, height, lines);
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    setTurns(0);
    const timer = setInterval(() => setTurns((count) => count + 1), SECONDS_A_PAGE * 1000);
    return () => clearInterval(timer);
  }, [pages]);
  const page = turns % pages;
  const shown = items.slice(page * rows * columns, (page + 1) * rows * columns);
  return (
    <section class="hall-board paper">
      <div class="abreast">
        <h2>{title}</h2>
        {pages > 1 && (
          <span
            class="hall-pages"
            role="img"
            aria-label={t("pin-up-page", { page: page + 1, pages })}
          >
            {Array.from({ length: pages }, (_, each) => (
              <i key={each} data-shown={each === page || null} />
            ))}
          </span>
        )}
        <small>{legend}</small>
      </div>
      <div ref={ref}>
        <ul
          key={page}
          data-lines={lines}
          style={{ fontSize: type, "--rows": rows, "--columns": columns }}
        >
          {height > 0 && shown.map((item, at) => <li key={at}>{children(item)}</li>)}
        </ul>
      </div>
    </section>
  );
}
