import type { Acquaintance } from "../../lib/wire";
import { t } from "../../lib/words";

export function recordInWords({ record }: Acquaintance): string {
  if (!record) return t("people-partner");
  const [{ won }, { won: lost }] = record;
  return won || lost ? t("people-won-lost", { won, lost }) : t("people-no-result");
}

export const challengeInWords = ({ challenge }: Acquaintance) =>
  challenge && t(challenge.isOwn ? "people-challenge-sent" : "people-challenges-you");
