import { useEffect } from "preact/hooks";

/** Keeps the screen awake, where the browser can and will. */
export function useWakeLock(isWanted: boolean) {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => held?.then((lock) => lock?.release()).catch(() => undefined);
    // A browser lets go whenever the page is hidden.
    const take = () => {
      if (document.hidden) return;
      release();
      held = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      release();
    };
  }, [isWanted]);
}
