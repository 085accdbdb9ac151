import type { ComponentChildren } from "preact";
import type { Link } from "../../lib/wire";
import { t } from "../../lib/words";
import { CopyField } from "../../ui/CopyField";
import { Words } from "../../ui/Words";
import "./invitations.css";

const QUIET_ZONE = 4;
// Not for players: a command, which is the same in every language.
const FOR_A_NETWORK = "ginrummy --lan";

export function QrCode({ rows }: { rows: string[] }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={t("invitation-qr")}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
    >
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

export function SharedLink({
  label,
  link,
  children,
}: {
  label: string;
  link: Link;
  children?: ComponentChildren;
}) {
  return (
    <>
      {link.onlyHere && (
        <Words
          as="p"
          class="caution only-here"
          id="invitation-only-here"
          facts={{ command: FOR_A_NETWORK }}
        />
      )}
      <div class="row shared-link">
        <div class="stack">
          <CopyField label={label} url={link.url} />
          {children}
        </div>
        <QrCode rows={link.qr} />
      </div>
    </>
  );
}
