import { useEffect } from "preact/hooks";
import { backend } from "#backend";
import { useRedrawOn } from "../../lib/events";
import { useStored } from "../../lib/storage";
import { useAttempt } from "../../lib/useAttempt";
import { isAllowed, renewIfOn } from "./renewing";
import { turnOff, turnOn } from "./subscription";

export type Standing = "unavailable" | "needs-installing" | "blocked" | "off" | "on";

export function standingOf(isOn: boolean): Standing {
  if (!backend.isShared || !isSecureContext) return "unavailable";
  if (!(globalThis.PushManager && globalThis.Notification && navigator.serviceWorker)) {
    const isIphonesTab = "standalone" in navigator && !navigator.standalone;
    return isIphonesTab && navigator.maxTouchPoints > 0 ? "needs-installing" : "unavailable";
  }
  if (Notification.permission === "denied") return "blocked";
  return isOn && isAllowed() ? "on" : "off";
}

export function useNotifications() {
  const [saved, update] = useStored("notifications", { isOn: false, isAnswered: false });
  const { attempt, isBusy, error } = useAttempt();
  // The player may be back from the browser's settings.
  useRedrawOn(document, "visibilitychange");
  useEffect(() => void (backend.isShared && renewIfOn()), []);
  const answer = () => update({ isAnswered: true });
  const turn = (on: boolean) =>
    attempt(async () => {
      await (on ? turnOn() : turnOff());
      answer();
    });
  const standing = standingOf(saved.isOn);
  return { standing, isAnswered: saved.isAnswered, answer, turn, isBusy, error };
}
