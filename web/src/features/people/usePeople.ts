import { useState } from "preact/hooks";
import { backend } from "#backend";
import { call, type Name, type Request, useCall } from "../../lib/backend/api";
import { useEvent } from "../../lib/events";
import { useNews } from "../news/news";

const changes = new EventTarget();
const changed = <T>(reply: T) => {
  changes.dispatchEvent(new Event("block"));
  return reply;
};

export const block = (code: string, seat: number) =>
  call("people.block", { code, seat }).then(changed);

export const unblock = (id: string) => call("people.unblock", { id }).then(changed);

/** It asks again after news or a block. */
function useFresh<N extends Name>(name: N, request: Request<N> | null) {
  const [blocks, setBlocks] = useState(0);
  useEvent(changes, "block", () => setBlocks((count) => count + 1));
  return useCall(name, backend.isShared ? request : null, blocks + useNews());
}

export const usePeople = () => useFresh("people.list", {});

/** Null if there is nobody to block. */
export const useBlockOf = (code: string | null, seat: number) =>
  useFresh("people.block_of", code ? { code, seat } : null).data;

/** A table's `rematch`, once it is known not to come from somebody whom the player has blocked. */
export function useOffered(code: string | null | undefined): string | null {
  const { data: isWithheld } = useFresh("people.is_withheld", code ? { code } : null);
  return code && (!backend.isShared || isWithheld === false) ? code : null;
}
