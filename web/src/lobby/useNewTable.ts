import { useState } from "preact/hooks";
import { api, messageOf } from "../api";
import { navigate } from "../router";

export interface TableRequest {
  /** One for each other seat: a bot's level, or null to leave it for a friend. */
  opponents: (string | null)[];
  rules?: object | string;
  format?: string;
  name?: string;
  clock?: number | null;
}

export function useNewTable() {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  async function open(request: TableRequest) {
    setState({ busy: true });
    try {
      navigate(`/t/${(await api<{ id: string }>("tables", request)).id}`);
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    }
  }
  return { open, ...state };
}
