import { t } from "../../lib/words";

// Not for players: what `app/tables/lobby.py` stores for somebody who gave no name.
const NO_NAME = "Guest";

/** A name from a table's log, a result or a game file, as a page shows it. */
export const shownName = (stored: string) => (stored === NO_NAME ? t("common-guest") : stored);
