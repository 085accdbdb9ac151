import { useEffect, useState } from "preact/hooks";

export function navigate(path: string, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** Follows our own links without loading the page again. */
function followLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || link.origin !== location.origin || link.hash) return;
  if (link.hasAttribute("download") || link.pathname.startsWith("/static/")) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
}

export function usePath(): string {
  const [path, setPath] = useState(location.pathname);
  useEffect(() => {
    const update = () => setPath(location.pathname);
    addEventListener("popstate", update);
    addEventListener("click", followLink);
    return () => {
      removeEventListener("popstate", update);
      removeEventListener("click", followLink);
    };
  }, []);
  return path;
}

/** A screen within a page. It has its own place in the history, so Back closes only it. */
export function useInnerScreen<T>(name: string) {
  const [, redraw] = useState({});
  useEffect(() => {
    const update = () => redraw({});
    addEventListener("popstate", update);
    return () => removeEventListener("popstate", update);
  }, []);
  return {
    shown: history.state?.[name] as T | undefined,
    open(subject: T) {
      history.pushState({ ...history.state, [name]: subject }, "");
      redraw({});
      scrollTo(0, 0);
    },
    close: () => history.back(),
  };
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · ginrummy`;
  }, [title]);
}
