// Pages write every address as a server would have it: `/play`, `/t/CODE`, `/static/icon.svg`.
// The static site may be in any folder, and has no file for an id that was made after its build.

const IS_SITE = import.meta.env.MODE === "site";
const bundle = import.meta.url;
const FILES = IS_SITE ? new URL(".", bundle).pathname : "/static/";
/** The site's files are in `static/VERSION/`. */
export const ROOT = IS_SITE ? new URL("../..", bundle).pathname : "/";
const WITH_ID = /^\/(t|review)\/([^?#]+)(\?[^#]*)?$/;
const PAGE = /^((?:\/[\w-]+)+)(?=$|[?#])/;

/** What the browser must be given for one of our addresses. */
export function outward(address: string): string {
  if (!IS_SITE || !address.startsWith("/")) return address;
  if (address.startsWith("/static/")) return address.replace("/static/", FILES);
  // Each page is a folder. Without its slash a reload is redirected, and loses the history's state.
  return ROOT + address.replace(WITH_ID, "/$1/$3#$2").replace(PAGE, "$1/").slice(1);
}

/** The page that a browser's address names, or null if it is not one of ours. */
export function inward(url: Pick<URL, "origin" | "pathname" | "search" | "hash">) {
  const { origin, pathname, search, hash } = url;
  if (origin !== location.origin || !pathname.startsWith(ROOT) || pathname.startsWith(FILES)) {
    return null;
  }
  const path = pathname.slice(ROOT.length - 1).replace(/index\.html$/, "");
  const withId = `${path.replace(/\/$/, "")}/${hash.slice(1)}`;
  return IS_SITE && WITH_ID.test(withId)
    ? { path: withId, search, hash: "" }
    : { path, search, hash };
}
