export function JoinPage(_: { invitation: string }) {
  return null;
}
