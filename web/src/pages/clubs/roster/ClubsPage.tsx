export function ClubsPage(_: object) {
  return null;
}
