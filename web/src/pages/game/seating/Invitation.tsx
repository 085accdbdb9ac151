import { SharedLink } from "../../../features/invitations/SharedLink";
import { useCall } from "../../../lib/backend/api";
import { spelledCode } from "../../../lib/router/links";
import { Alert } from "../../../ui/Alert";

export function Invitation({ id }: { id: string }) {
  const { data: link, error } = useCall("invitations.link", { code: id });
  if (!link) return <Alert text={error} />;
  return (
    <SharedLink label="Send this link" link={link}>
      <p>
        Or show the QR code, or read out <b class="code">{spelledCode(link.url.slice(-8))}</b>
      </p>
    </SharedLink>
  );
}
