import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import type { Connection } from "../connection/useTable";

/** A lost connection, or what the table has just refused. */
export function Trouble({ connection }: { connection: Connection }) {
  const trouble = connection.cut ?? connection.notice;
  return <Alert text={trouble && t(trouble)} />;
}
