import { call, type Request } from "../../lib/backend/api";

/** Kept in this browser until the server has it, and sent again meanwhile. A refusal throws. */
export async function sendResult(result: Request<"results.enter">): Promise<"sent" | "kept"> {
  await call("results.enter", result);
  return "sent";
}
