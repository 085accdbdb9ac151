import { call, type Request } from "../../lib/backend/api";
import { goToTable } from "../../lib/router/router";
import { useAttempt } from "../../lib/useAttempt";

type Opening = "tables.open" | "people.challenge" | "daily.start" | "daily.play_sent_cards";

export function useNewTable<N extends Opening>(name: N) {
  const { attempt, isBusy, error } = useAttempt();
  const open = (request: Request<N>) => attempt(() => goToTable(call(name, request)));
  return { open, busy: !!isBusy, error };
}
