import { SharedLink } from "../../../features/invitations/SharedLink";
import { useCall } from "../../../lib/backend/api";
import { spelledCode } from "../../../lib/router/links";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Words } from "../../../ui/Words";

export function Invitation({ id }: { id: string }) {
  const { data: link, error } = useCall("invitations.link", { code: id });
  if (!link) return <Alert text={error} />;
  return (
    <SharedLink label={t("invitation-send-link")} link={link}>
      <Words
        as="p"
        class="read-out"
        id="invitation-other-ways"
        facts={{ code: spelledCode(link.url.slice(-8)) }}
      />
    </SharedLink>
  );
}
