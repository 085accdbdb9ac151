import { useEffect, useState } from "preact/hooks";
import { loadLaterWords } from "../../lib/words/catalogue";
import { useSearches } from "./searches";

/** On every page of a server: it keeps a seeker's place, and says when somebody is found. */
export function Paired() {
  const [{ live, slow }] = useSearches();
  const [loaded, setLoaded] = useState<typeof import("./SearchStrips")>();
  useEffect(() => {
    if (!live && !slow) return;
    Promise.all([import("./SearchStrips"), loadLaterWords()]).then(
      ([strips]) => setLoaded(strips),
      () => {},
    );
  }, [live, slow]);
  return loaded ? <loaded.SearchStrips /> : null;
}
