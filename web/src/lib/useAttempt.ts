import { useRef, useState } from "preact/hooks";
import { messageOf } from "./backend/api";

/** Runs one thing at a time that may fail, and holds the words for its failure. */
export function useAttempt() {
  const [state, setState] = useState<{ isBusy?: boolean; error?: string }>({});
  const isRunning = useRef(false);
  async function attempt(work: () => Promise<unknown>) {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    try {
      await work();
      setState({});
    } catch (failure) {
      setState({ error: messageOf(failure) });
    }
    isRunning.current = false;
  }
  return { ...state, attempt };
}
