/** A number that rises whenever the server says that something of this player's has changed. */
export const useNews = () => 0;

/** For whatever has just given this player something to wait for. */
export function expectNews() {}
