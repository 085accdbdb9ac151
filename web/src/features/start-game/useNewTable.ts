import { useState } from "preact/hooks";
import { api, messageOf } from "../../lib/backend/api";
import { navigate } from "../../lib/router/router";
import type { DailyStart, NewTable, TableId } from "../../lib/wire";

export function useNewTable(path = "tables") {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  async function open(request: NewTable | DailyStart | Record<string, never>) {
    setState({ busy: true });
    try {
      navigate(`/t/${(await api<TableId>(path, request)).id}`);
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    }
  }
  return { open, ...state };
}
