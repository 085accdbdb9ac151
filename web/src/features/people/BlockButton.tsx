export const BlockButton = (_: { code: string; seat: number; name: string }) => null;
