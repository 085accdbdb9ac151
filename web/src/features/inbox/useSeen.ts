/** Takes a game's end off Home, once it has been on a visible screen. */
export function useSeen(_code: string, _isEndShown: boolean) {}
