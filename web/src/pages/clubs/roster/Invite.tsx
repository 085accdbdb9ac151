import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { QrCode, SharedLink } from "../../../features/invitations/SharedLink";
import { useNews } from "../../../features/news/news";
import { call, useCall } from "../../../lib/backend/api";
import type { Link } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { ConfirmButton } from "../../../ui/Confirm";
import { PIPS } from "../../../ui/cards/CardFace";
import { Dialog } from "../../../ui/Dialog";
import { type ClubProps, nameIn } from "../club";
import "./invite.css";

function Poster({ club, link }: ClubProps & { link: Link }) {
  return (
    <>
      <div class="poster-suits">
        {(["S", "H", "C", "D"] as const).map((suit) => (
          <svg key={suit} viewBox="0 0 100 100" aria-hidden="true">
            <path d={PIPS[suit]} />
          </svg>
        ))}
      </div>
      <div>
        <p class="poster-join">{t("members-poster-join")}</p>
        <h1>{club.name}</h1>
      </div>
      <QrCode rows={link.qr} />
      <ol>
        <li>{t("members-poster-scan")}</li>
        <li>{t("members-poster-tap")}</li>
        <li>{t("members-poster-name")}</li>
      </ol>
      <p class="poster-address">
        {t("members-poster-or")} <b>{link.url}</b>
      </p>
      <p>{t("members-poster-no-phone", { name: nameIn(club, club.me) })}</p>
    </>
  );
}

/** While the dialog is open, the poster is all that the page prints. */
function usePoster({ club }: ClubProps, link?: Link) {
  useEffect(() => {
    if (!link) return;
    const sheet = document.body.appendChild(document.createElement("div"));
    sheet.className = "poster";
    render(<Poster club={club} link={link} />, sheet);
    return () => {
      render(null, sheet);
      sheet.remove();
    };
  }, [link?.url, club.name]);
}

/** A dialog with the club's invitation: its link, QR code and poster. It is for organisers. */
export function Invite({ club, onClose }: ClubProps & { onClose: () => void }) {
  const [replacements, setReplacements] = useState(0);
  const request = { club: club.id };
  const { data: link, error } = useCall("clubs.invitation", request, useNews() + replacements);
  usePoster({ club }, link);
  async function replace() {
    await call("clubs.replace_invitation", request);
    setReplacements(replacements + 1);
  }
  return (
    <Dialog title={t("members-invite")} onClose={onClose}>
      {!link && <Alert text={error} />}
      {link && (
        <div class="stack club-invitation">
          {replacements > 0 && (
            <p class="caution" role="status">
              {t("members-replaced")}
            </p>
          )}
          <SharedLink key={link.url} label={t("members-invite-label")} link={link} />
          <div class="row fill">
            <Button label={t("members-poster-print")} onClick={() => print()} />
          </div>
          <ConfirmButton
            label={t("members-replace")}
            look="bare"
            question={t("members-replace-title")}
            means={t("members-replace-means")}
            onSure={replace}
          />
        </div>
      )}
    </Dialog>
  );
}
