/** For a player who now waits on somebody. It shows once, and only where it can work. */
export const NotifyOffer = () => null;
