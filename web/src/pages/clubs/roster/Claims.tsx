import { call } from "../../../lib/backend/api";
import { useAttempt } from "../../../lib/useAttempt";
import type { ClaimView } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Face } from "../../../ui/Face";
import { useFirstFew } from "../../../ui/useFirstFew";
import { type ClubProps, nameIn, useFresh } from "../club";
import "./members.css";

/** For an organiser: who asks to claim a name. It is nothing if nobody does. */
export function Claims({ club }: ClubProps) {
  const canAnswer = club.isOrganiser && !club.isClosed;
  const { data: claims = [], refresh } = useFresh(
    "claims.list",
    canAnswer ? { club: club.id } : null,
  );
  const { attempt, isBusy, error } = useAttempt();
  const { shown, more } = useFirstFew(claims);
  if (!claims.length) return null;

  const answer = (some: ClaimView[], consents: boolean) =>
    attempt(() => {
      const keys = some.map(({ ticket, member }) => ({ ticket, member }));
      return call("claims.answer", { club: club.id, claims: keys, consents }).finally(refresh);
    });
  function warningsOf({ member, ticket, place, wasRemovedAs }: ClaimView) {
    const name = nameIn(club, wasRemovedAs ?? member);
    const isOrganiser = club.members.some((each) => each.number === member && each.isOrganiser);
    return [
      (wasRemovedAs || place === "removed") && t("members-claim-removed", { name }),
      place === "left" && t("members-claim-left"),
      place === "held" && t("members-claim-held"),
      isOrganiser && t("members-claim-organiser"),
      claims.some((c) => c.member === member && c.ticket !== ticket) && t("members-claim-rival"),
    ].filter((warning) => typeof warning === "string");
  }
  const plain = claims.filter((claim) => !warningsOf(claim).length);
  return (
    <section class="panel stack tight claims">
      <h2>{t("members-claims", { count: claims.length })}</h2>
      {plain.length > 1 && (
        <Button
          label={t("members-claims-all", {
            count: plain.length,
            are_all: plain.length === claims.length,
          })}
          look="primary"
          aria-busy={isBusy}
          onClick={() => answer(plain, true)}
        />
      )}
      <Alert text={error} />
      <ul class="stack tight">
        {shown.map((claim) => {
          const [name, warnings] = [nameIn(club, claim.member), warningsOf(claim)];
          return (
            <li key={claim.ticket} class="row">
              <div class="abreast member">
                <Face name={name} />
                <span>
                  <bdi>{name}</bdi>
                  <small>{t("members-claim-ticket", { ticket: claim.ticket })}</small>
                </span>
              </div>
              {warnings.map((warning) => (
                <p key={warning} class="caution">
                  {warning}
                </p>
              ))}
              <div class="row fill">
                <Button
                  label={t("members-claim-refuse")}
                  aria-busy={isBusy}
                  onClick={() => answer([claim], false)}
                />
                <Button
                  label={t("members-claim-consent")}
                  look={warnings.length || plain.length > 1 ? "" : "primary"}
                  aria-busy={isBusy}
                  onClick={() => answer([claim], true)}
                />
              </div>
            </li>
          );
        })}
      </ul>
      {more}
    </section>
  );
}
