export const isAllowed = () => globalThis.Notification?.permission === "granted";

/** A failure loses nothing: the next look tries again. */
export async function renewIfOn() {
  if (document.hidden || !isAllowed()) return;
  await import("./subscription").then(({ renew }) => renew()).catch(() => {});
}

/** A browser may replace its subscription at any time, and says so only to its worker. */
export function keepNotifications() {
  renewIfOn();
  document.addEventListener("visibilitychange", renewIfOn);
}
