import { useStored } from "../../lib/storage";

/** In seconds, or 0 for never. It follows the player to their other devices. */
export const useLastSent = () => useStored("today", { cardsSentAt: 0 });
