import "./face.css";
import { monograms } from "../lib/names";

interface Props {
  /** A computer's level. Without one, the face is a person's. */
  bot?: string | null;
  /** A person's name. Without one, the seat is empty. */
  name?: string;
  /** What tells this person from the others, where one initial would not. */
  monogram?: string;
}

const HUES = 6;
/** Programs can seat these too, and they have no faces of their own. */
const BORROWED: Record<string, string> = { simple: "casual", veteran: "club" };

/** Who is playing: a tin robot for a computer, an initial for a person. `--face-size` sizes it. */
export function Face({ bot, name = "", monogram = monograms([name])[0] }: Props) {
  if (bot) return <img class="portrait" src={`/static/faces/${BORROWED[bot] ?? bot}.svg`} alt="" />;
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % HUES;
  return (
    <span
      class={name ? "portrait person" : "portrait vacant"}
      style={{ "--hue": 15 + (360 / HUES) * hue }}
      data-initial={monogram}
      aria-hidden="true"
    />
  );
}
