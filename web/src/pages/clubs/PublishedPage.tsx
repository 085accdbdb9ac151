export function PublishedPage(_: { link: string }) {
  return null;
}
