// A server's list of the player's games. One copy serves Home, the tab's title and the badge.

import { call } from "../../lib/backend/api";
import { useRedrawOn } from "../../lib/events";
import { entitle, here } from "../../lib/router/router";
import type { InboxList } from "../../lib/wire";
import { expectNews, keepNewsFresh, listenAfresh, onNews } from "../news/news";
import { countOf } from "./waiting";

const RETRY = 10_000;

const changes = new EventTarget();
let latest: InboxList | undefined;
/** Requests are numbered, as their replies may overtake each other. */
const requests = { last: 0, answered: 0, firstOnThisPage: 0 };
let readAt = 0;
let hasFailed = false;
let retry: ReturnType<typeof setTimeout> | undefined;

function showCount() {
  if (!latest) return;
  const count = countOf(latest, here().path, document.hidden);
  entitle({ count });
  // Only an installed app has a badge, and some browsers refuse one without notifications.
  if ("setAppBadge" in navigator) navigator.setAppBadge(count).catch(() => {});
}

export async function refreshInbox() {
  const request = ++requests.last;
  clearTimeout(retry);
  const list = await call("inbox.list", { visible: !document.hidden }).catch(() => undefined);
  if (request < requests.answered) return;
  hasFailed = !list;
  if (list) {
    if (latest && latest.player !== list.player) listenAfresh();
    if (list.expectsNews) expectNews();
    [latest, readAt, requests.answered] = [list, Date.now(), request];
    showCount();
  } else if (request === requests.last) retry = setTimeout(refreshInbox, RETRY);
  changes.dispatchEvent(new Event("change"));
}

export function watchInbox() {
  let path: string;
  function arrive() {
    if (path === here().path) return;
    path = here().path;
    // Whatever was done on the last page, the list from before it would be wrong for a moment.
    requests.firstOnThisPage = requests.last + 1;
    hasFailed = false;
    refreshInbox();
  }
  keepNewsFresh();
  onNews(refreshInbox);
  addEventListener("popstate", arrive);
  document.addEventListener("visibilitychange", showCount);
  arrive();
}

export function useInbox() {
  useRedrawOn(changes, "change");
  const list = requests.answered >= requests.firstOnThisPage ? latest : undefined;
  return { list, readAt, hasFailed };
}
