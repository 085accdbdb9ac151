/** The whole page, at a table for strangers that still has a free seat. */
export const Looking = (_: { code: string; isSlow: boolean }) => null;
