// The site's `offline.js`. The build puts `VERSION`, `FILES`, `SECTIONS` and `PAGE` before this.
// A browser may erase any part of the cache at any time, so nothing here assumes that it is whole.

const { scope } = self.registration;
const CACHE = `${scope} ${VERSION}`;
const NEEDS_CONNECTION = `<!doctype html><html lang="en"><title>ginrummy</title>
<link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="background: #0d241d; color: #fffaf0; font: 1.2rem/1.5 system-ui, sans-serif">
<main style="max-width: 28rem; margin: 12vh auto; padding: 0 1rem">
<h1 style="font: 2rem/1.2 Georgia, serif">[shell-needs-connection]</h1>
<p>[shell-needs-connection-why]</p>
<button onclick="location.reload()" style="padding: 0.6em 1.4em; border: 0; border-radius: 14px;
background: #eec96f; color: #0d241d; font: inherit; font-weight: 700">[shell-try-again]</button></main>`;

async function missingFiles() {
  const kept = await caches.open(CACHE).then((cache) => cache.keys());
  return Object.keys(FILES).filter((file) => !kept.some(({ url }) => url === scope + file));
}

/** One file that is missing or altered fails the lot, so two versions never mix. */
async function fill() {
  const requestFor = (file) => new Request(file, { integrity: FILES[file], cache: "no-cache" });
  const requests = (await missingFiles()).map(requestFor);
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  await Promise.all(others.map((name) => name !== CACHE && caches.delete(name)));
}

/** Once a newer version is published, what this one has lost is gone, and only that can open. */
async function page(request) {
  const missing = await missingFiles().catch(() => Object.keys(FILES));
  const published = missing.length && (await fetch(request, { cache: "no-cache" }).catch(() => {}));
  if (published && published.status < 400) return published;
  const isBlank = missing.some((file) => /\.(js|css)$/.test(file) && PAGE.includes(file));
  const html = isBlank ? NEEDS_CONNECTION : PAGE.replaceAll('"./', `"${scope}`);
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function answer(request) {
  const [section] = request.url.slice(scope.length).split(/[/?#]/);
  if (request.mode === "navigate" && SECTIONS.includes(section)) return page(request);
  const kept = caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return (await kept.catch(() => {})) ?? fetch(request);
}

/** `offlineCopy.ts` asks. Another tab may be in mid-game on the old files, so none may be open. */
async function grant(wish) {
  await fill();
  if (wish === "fill") return "whole";
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return "otherTabs";
  self.skipWaiting();
  return "whole";
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherVersions().then(() => self.clients.claim()));
});
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
self.addEventListener("message", (event) => {
  const reply = (outcome) => event.ports[0].postMessage({ version: VERSION, outcome });
  event.waitUntil(grant(event.data).then(reply, () => reply("incomplete")));
});
