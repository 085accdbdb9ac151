import { useApi } from "../api";
import { Alert } from "../ui/Alert";
import { type Link, SharedLink } from "./SharedLink";

export function Invitation({ id }: { id: string }) {
  const { data: link, error } = useApi<Link>(`tables/${id}/invitation`);
  if (!link) return <Alert text={error} />;
  const code = link.url.slice(-8);
  return (
    <SharedLink label="Send this link" link={link}>
      <p>
        Or show the QR code, or read out{" "}
        <b class="code">{`${code.slice(0, 4)}-${code.slice(4)}`}</b>
      </p>
    </SharedLink>
  );
}
