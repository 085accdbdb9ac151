import { loadedLater } from "../../lib/router/loadedLater";
import { useLastSent } from "./lastSent";

const Unseen = loadedLater(async () => (await import("./Unseen")).Unseen);

/** For a server's Home. It fetches and asks nothing for a player who has never sent cards. */
export const CardAnswers = () => (useLastSent()[0].cardsSentAt ? <Unseen /> : null);
