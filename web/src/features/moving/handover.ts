// The static site opens its server's page, and hands it a backup. Each window listens only to the
// other, and names its exact origin when it speaks.

/** In order: the server's page asks, the site answers at once and again when it has the backup. */
type Note =
  { moving: "ask" | "packing" | "failed" | "restored" } | { moving: "backup"; text: string };

/** In milliseconds: for a page to load, for one that has loaded to answer, and between looks. */
const TO_LOAD = 20_000;
const TO_ANSWER = 8000;
const BETWEEN_LOOKS = 500;

/** `onSilence` is called if the other closes, or is cut off, or has said nothing in time. */
function converse(
  other: Window,
  origin: string,
  patience: number,
  onNote: (note: Note) => void,
  onSilence: () => void,
) {
  let limit = Date.now() + patience;
  const watch = setInterval(() => {
    if (!other.closed && Date.now() < limit) return;
    clearInterval(watch);
    onSilence();
  }, BETWEEN_LOOKS);
  function hear(event: MessageEvent) {
    if (event.source !== other || event.origin !== origin || !event.data?.moving) return;
    limit = Number.POSITIVE_INFINITY;
    onNote(event.data);
  }
  addEventListener("message", hear);
  return {
    say: (note: Note) => other.postMessage(note, origin),
    end() {
      clearInterval(watch);
      removeEventListener("message", hear);
    },
  };
}

export const arrivalAt = (server: string) =>
  `${server}/device?${new URLSearchParams({ from: location.origin })}`;

/** The site that an arrival's address names, if that is a web page's origin. */
export function originIn(query: URLSearchParams): string | undefined {
  const from = query.get("from") ?? "";
  try {
    return /^https?:/.test(from) && new URL(from).origin === from ? from : undefined;
  } catch {
    return undefined;
  }
}

export type Sending = "open" | "restored" | "closed" | "cut-off";

/** Call it within a tap, or the browser opens nothing. Gives a function that stops it. */
export function send(server: string, backup: Promise<string>, onChange: (now: Sending) => void) {
  const other = open(arrivalAt(server));
  onChange(other ? "open" : "cut-off");
  if (!other) return () => {};
  let wasAsked = false;
  function hear({ moving }: Note) {
    if (moving === "restored") {
      line.end();
      onChange("restored");
    } else if (moving === "ask") {
      wasAsked = true;
      onChange("open");
      line.say({ moving: "packing" });
      backup.then(
        (text) => line.say({ moving: "backup", text }),
        () => line.say({ moving: "failed" }),
      );
    }
  }
  const silence = () => onChange(wasAsked ? "closed" : "cut-off");
  const line = converse(other, new URL(server).origin, TO_LOAD, hear, silence);
  return line.end;
}

/** Takes one backup at most, so that what the player is shown is what they agree to. */
export function receive(origin: string, onBackup: (text: string) => void, onCutOff: () => void) {
  const other: Window | null = window.opener;
  if (!other) return void onCutOff();
  function hear(note: Note) {
    if (note.moving === "failed") onCutOff();
    if (note.moving !== "backup" || typeof note.text !== "string") return;
    line.end();
    onBackup(note.text);
  }
  const line = converse(other, origin, TO_ANSWER, hear, onCutOff);
  line.say({ moving: "ask" });
  return { end: line.end, confirm: () => line.say({ moving: "restored" }) };
}
