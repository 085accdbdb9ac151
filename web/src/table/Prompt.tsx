import type { Said } from "../lib/words";
import { useScrollCue } from "../ui/useScrollCue";
import { Words } from "../ui/Words";

/** What to do next, or a hint. On a very short screen a long one scrolls, so that the hand need not. */
export function Prompt({ said, look }: { said: Said; look: string }) {
  const ref = useScrollCue<HTMLParagraphElement>();
  return (
    <p ref={ref} class={`prompt ${look}`} role="status">
      <Words as="span" said={said} />
    </p>
  );
}
