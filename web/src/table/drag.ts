/** A finger that moves less than this many pixels was tapping. */
const DRAG_THRESHOLD = 10;
const LONGEST_CLICK_DELAY = 150;

export interface Point {
  x: number;
  y: number;
}

/** Lets the pressed card follow the pointer, and reports where it is let go. */
export function startDrag(down: PointerEvent, onDrop: (at: Point, distance: number) => void) {
  const card = down.currentTarget as HTMLElement;
  const face = card.firstElementChild as HTMLElement;
  if (down.button !== 0) return;
  const listening = new AbortController();
  const { signal } = listening;
  const listen = (type: string, handle: (event: PointerEvent) => void) =>
    addEventListener(
      type,
      (event) => (event as PointerEvent).pointerId === down.pointerId && handle(event as never),
      { signal },
    );
  const isDragging = () => "dragging" in card.dataset;
  const putBack = () => {
    delete card.dataset.dragging;
    face.style.transform = "";
  };

  listen("pointermove", ({ clientX, clientY }) => {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.hypot(dx, dy) > DRAG_THRESHOLD) card.dataset.dragging = "";
    if (isDragging()) face.style.transform = `translate(${dx}px, ${dy}px)`;
  });
  listen("pointercancel", () => {
    listening.abort();
    putBack();
  });
  listen("pointerup", ({ clientX, clientY }) => {
    listening.abort();
    if (!isDragging()) return;
    ignoreTheClickThatFollows();
    onDrop({ x: clientX, y: clientY }, Math.hypot(clientX - down.clientX, clientY - down.clientY));
    // The table redraws first, so that the card travels on from where it was dropped.
    queueMicrotask(putBack);
  });
}

/** A drop may be followed by a click, which must not count as a tap. */
function ignoreTheClickThatFollows() {
  const ignoring = new AbortController();
  const options = { capture: true, signal: ignoring.signal };
  addEventListener("click", (click) => click.stopPropagation(), options);
  addEventListener("pointerdown", () => ignoring.abort(), options);
  addEventListener("keydown", () => ignoring.abort(), options);
  setTimeout(() => ignoring.abort(), LONGEST_CLICK_DELAY);
}

/** The name of the `data-drop` place under the point, with some room for a shaky hand. */
export function dropTarget({ x, y }: Point): string | undefined {
  const places = [...document.querySelectorAll<HTMLElement>("[data-drop]")];
  const under = (slack: number) =>
    places.find((place) => {
      const { left, right, top, bottom } = place.getBoundingClientRect();
      return x > left - slack && x < right + slack && y > top - slack && y < bottom + slack;
    });
  return (under(0) ?? under(24))?.dataset.drop;
}
