/**
 * WebAssembly's garbage-collected types crash Pyodide on iOS 18.3, so on iOS it does without them.
 * It tells an iPad from a Mac by its touch points, which a worker is not told. So every Safari that
 * may be an iPad's is given some. Call this before Pyodide is imported.
 */
export function askForIosGuard(navigator: Pick<Navigator, "platform" | "userAgent">) {
  if (navigator.platform === "MacIntel" && !/Chrome\/|Firefox\//.test(navigator.userAgent)) {
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
  }
}
