import { useEffect, useState } from "preact/hooks";
import type { Said } from "../lib/words";

const READING_TIME = 6000;

/** False until `key` has stayed the same for so many milliseconds. */
export function useHasLasted(key: unknown, duration: number): boolean {
  const [lasted, setLasted] = useState<{ key: unknown }>();
  useEffect(() => {
    setLasted(undefined);
    const timer = setTimeout(() => setLasted({ key }), duration);
    return () => clearTimeout(timer);
  }, [key, duration]);
  return lasted !== undefined && lasted.key === key;
}

/** Words that go away by themselves, so that they never hide an instruction for long. */
export function usePassingWords(): [Said | null, (words: Said | null) => void] {
  const [said, setSaid] = useState<{ words: Said | null }>({ words: null });
  const hasPassed = useHasLasted(said, READING_TIME);
  return [hasPassed ? null : said.words, (words) => setSaid({ words })];
}
