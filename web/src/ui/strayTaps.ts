// Nothing that has just appeared takes a tap: for a moment, the place where it lies is shielded.
// A tap shields its own place, since it may change what is there. The keyboard is never held up.

export const SETTLING_TIME = 450;
/** In pixels: how far a finger wanders between two taps. */
const WOBBLE = 20;
/** Two quick taps within one of these are both meant. */
const REPEATABLE = "[data-repeats],label,input,textarea,select";

interface Shield {
  covers: (x: number, y: number) => boolean;
  except?: Element | null;
}

const shields = new Set<Shield>();

function raise(shield: Shield) {
  const tell = () => document.documentElement.toggleAttribute("data-settling", shields.size > 0);
  shields.add(shield);
  tell();
  setTimeout(() => {
    shields.delete(shield);
    tell();
  }, SETTLING_TIME);
}

function within(element: Element): Shield["covers"] {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return (x, y) => x >= left && x <= right && y >= top && y <= bottom;
}

/** For what comes of its own accord, perhaps under a finger that is already on its way. */
export function hasJustAppeared(element: Element) {
  // A modal's backdrop covers the whole window.
  raise({ covers: element.tagName === "DIALOG" ? () => true : within(element) });
}

function onClick(event: MouseEvent) {
  const { clientX, clientY, target } = event;
  if (event.detail === 0 || !(target instanceof Element)) return;
  const isStray = [...shields].some(
    ({ covers, except }) => covers(clientX, clientY) && !except?.contains(target),
  );
  if (isStray) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const control = target.closest("button, a");
  const onControl = control && within(control);
  raise({
    covers: (x, y) => Math.hypot(x - clientX, y - clientY) < WOBBLE || !!onControl?.(x, y),
    except: target.closest("label") ?? target.closest(REPEATABLE),
  });
}

addEventListener("click", onClick, { capture: true });
