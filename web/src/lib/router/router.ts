import { options } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useEvent, useRedrawOn } from "../events";
import { t } from "../words";
import { inward, outward } from "./addresses";
import { tidyPath } from "./links";

// On the static site these are relative to the first page, and the address is about to change.
for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel*=icon], [rel=manifest]")) {
  link.setAttribute("href", link.href);
}

// Every link and picture is given its real address here, so that no page need remember to.
const earlierHook = options.vnode;
options.vnode = (vnode) => {
  earlierHook?.(vnode);
  const { type, props } = vnode;
  if (typeof type !== "string") return;
  const attributes = props as { href?: string; src?: string };
  attributes.href &&= outward(attributes.href);
  attributes.src &&= outward(attributes.src);
};

/** This page's address, as a server would have it. */
export const here = () => inward(location) ?? { path: "/", search: "", hash: "" };

/** A whole link to one of our pages, to copy or to send. */
export const linkTo = (address: string) => location.origin + outward(address);

/** Changes what a reload would show, and draws nothing. */
export function noteAddress(address: string) {
  history.replaceState(history.state, "", outward(address));
}

export function navigate(address: string, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", outward(address));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** Opens the table once it is known, unless the player has gone to another page meanwhile. */
export async function goToTable(reply: Promise<{ id: string }>) {
  const { path } = here();
  const { id } = await reply;
  if (here().path === path) navigate(`/t/${id}`);
}

// Our own links are followed without loading the page again.
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  const page = link && !link.hasAttribute("download") && inward(link);
  if (!page || page.hash || modified) return;
  event.preventDefault();
  navigate(page.path + page.search);
});

/** The path, once the address has lost whatever stuck to it on its way through a message. */
function currentPath(): string {
  const { path, search, hash } = here();
  const tidy = tidyPath(path);
  if (tidy !== path) noteAddress(tidy + search + hash);
  return tidy;
}

export function usePath(): string {
  const [path, setPath] = useState(currentPath);
  useEvent(window, "popstate", () => setPath(currentPath()));
  return path;
}

/** The address's query, kept up to date. */
export function useQuery(): URLSearchParams {
  useRedrawOn(window, "popstate");
  return new URLSearchParams(here().search);
}

/** A screen within a page. It has its own place in the history, so Back closes only it. */
export function useInnerScreen<T>(name: string) {
  const redraw = useRedrawOn(window, "popstate");
  return {
    shown: history.state?.[name] as T | undefined,
    open(subject: T) {
      history.pushState({ ...history.state, [name]: subject }, "");
      redraw();
      scrollTo(0, 0);
    },
    close: () => history.back(),
  };
}

const tab = { title: document.title, count: 0 };

/** The count is of what waits for the player, and stays from page to page. */
export function entitle(change: Partial<typeof tab>) {
  const { title, count } = Object.assign(tab, change);
  document.title = count ? t("home-tab-title", { count, title }) : title;
}

export function useTitle(page: string) {
  useEffect(() => entitle({ title: t("frame-title", { page }) }), [page]);
}
