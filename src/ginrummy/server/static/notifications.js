// Shows notifications, and opens the table when one is tapped. It caches nothing.

self.addEventListener("install", () => self.skipWaiting());

/** Safari stops sending to a site that shows nothing, so even a push that makes no sense shows. */
function messageIn(push) {
  const plain = { title: "ginrummy", path: "/" };
  try {
    return { ...plain, ...push.data.json() };
  } catch {
    return plain;
  }
}

self.addEventListener("push", (push) => {
  const { title, body, language, path, badge } = messageIn(push);
  const shown = self.registration.showNotification(title, {
    body,
    lang: language,
    icon: "/static/icon-192.png",
    badge: "/static/badge.png",
    // A newer one about the same table takes its place.
    tag: path,
    renotify: true,
    data: path,
  });
  push.waitUntil(Promise.allSettled([shown, badge && self.navigator.setAppBadge?.(badge)]));
});

async function show(path) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => new URL(page.url).pathname === path);
  return open?.focus().catch(() => self.clients.openWindow(path)) ?? self.clients.openWindow(path);
}

self.addEventListener("notificationclick", (tap) => {
  tap.notification.close();
  tap.waitUntil(show(tap.notification.data));
});
