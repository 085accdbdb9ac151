import { useStored } from "../../lib/storage";

export function useSolved(): [Record<string, boolean>, (id: string) => void] {
  const [solved, update] = useStored<Record<string, boolean>>("puzzles", {});
  return [solved, (id) => update({ [id]: true })];
}
