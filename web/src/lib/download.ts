/** Safari reads the file only after the person has agreed to keep it. */
const KEPT_FOR = 10 * 60_000;

export function download({ name, text }: { name: string; text: string }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}
