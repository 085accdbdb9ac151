// Holds the browser's subscription and the server's record of it to what the player has chosen.

import { call } from "../../lib/backend/api";
import { change, isSame, load } from "../../lib/storage";
import { Refusal, say } from "../../lib/words";

const MOST_LANGUAGES = 10;

const choices = () => load("notifications", { wantedBy: [] as string[] }).wantedBy;
const languages = () => navigator.languages.slice(0, MOST_LANGUAGES);
/** Or one tab could undo what another is half way through. */
const alone = <T>(work: () => Promise<T>) => navigator.locks.request("notifications", work);

/** The choice outlasts a subscription that died, and another player's time on this browser. */
function note(player: string, isOn: boolean) {
  const wantedBy = new Set(choices());
  if (isOn) wantedBy.add(player);
  else wantedBy.delete(player);
  change("notifications", { wantedBy: [...wantedBy], isOn });
}

async function current() {
  const worker = await navigator.serviceWorker.getRegistration();
  return worker?.pushManager.getSubscription();
}

/** Always a new one: the last may be dead, or have another player's news on its way. */
async function subscribe(): Promise<PushSubscription> {
  const key = await call("notifications.key", {});
  try {
    await navigator.serviceWorker.register("/notifications.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    await (await pushManager.getSubscription())?.unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  } catch {
    throw new Refusal(say("notice-failed"));
  }
}

async function register(subscription: PushSubscription) {
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  const address = { endpoint: subscription.endpoint, p256dh, auth, languages: languages() };
  note((await call("notifications.set", { address })).player, true);
}

/** Call it within a tap, or Safari will not ask. False if the player did not allow them. */
export async function turnOn(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await alone(async () => register(await subscribe()));
  return true;
}

export const turnOff = () =>
  alone(async () => {
    note((await call("notifications.set", { address: null })).player, false);
    await (await current())?.unsubscribe();
  });

/** For a page that is being looked at, in a browser that allows notifications. */
export const renew = () =>
  alone(async () => {
    const worker = await navigator.serviceWorker.getRegistration();
    // The page has the same news, and whoever has the device next should not get these.
    for (const shown of (await worker?.getNotifications()) ?? []) shown.close();
    const [kept, held] = await Promise.all([call("notifications.state", {}), current()]);
    const isKept = held?.endpoint === kept.endpoint && isSame(languages(), kept.languages);
    if (isKept) return note(kept.player, true);
    if (kept.endpoint) return register(held ?? (await subscribe()));
    change("notifications", { isOn: false });
    if (choices().includes(kept.player)) return register(await subscribe());
    await held?.unsubscribe();
  });
