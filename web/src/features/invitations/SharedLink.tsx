import type { ComponentChildren } from "preact";
import type { Link } from "../../lib/wire";
import { CopyField } from "../../ui/CopyField";
import "./invitations.css";

const QUIET_ZONE = 4;

function QrCode({ rows }: { rows: string[] }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label="QR code of the link"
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
        <p class="caution">
          For now this link works only on this computer. To let phones on your home network join,
          start the program with <code>ginrummy --lan</code>.
        </p>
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
