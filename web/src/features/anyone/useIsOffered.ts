import { useEffect } from "preact/hooks";
import { backend } from "#backend";
import { useCall } from "../../lib/backend/api";
import { useStored } from "../../lib/storage";

/** Whether this site pairs strangers. The last answer stands in, so that tabs do not jump. */
export function useIsOffered() {
  const [last, remember] = useStored("anyone", { isOffered: true });
  const { data } = useCall("seeks.is_offered", backend.isShared ? {} : null);
  useEffect(() => void (data !== undefined && remember({ isOffered: data })), [data]);
  return backend.isShared && (data ?? last.isOffered);
}
