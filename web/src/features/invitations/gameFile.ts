import { call } from "../../lib/backend/api";
import { download } from "../../lib/download";
import { t } from "../../lib/words";

export async function saveGameFile(code: string) {
  const text = await call("tables.record", { code });
  download({ name: t("invitation-game-file", { code }), text });
}
