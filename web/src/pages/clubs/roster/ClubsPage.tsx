import { useState } from "preact/hooks";
import { call } from "../../../lib/backend/api";
import type { ListedClub } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { SmallHand } from "../../../ui/cards/SmallHand";
import { Face } from "../../../ui/Face";
import { Mat } from "../../../ui/Mat";
import { Page, Panel } from "../../../ui/Page";
import { addressOf, useFresh } from "../club";
import { ClubForm } from "./ClubForm";
import { useOwnName, walkIn } from "./OwnName";
import "./entrance.css";

const NEW_CLUB = { name: "", rules: { preset: "standard", changes: {} } };

function StartClub() {
  const own = useOwnName();
  return (
    <Panel title={t("join-start")}>
      <ClubForm
        first={NEW_CLUB}
        label={t("join-start-it")}
        onSubmit={async (settings) => {
          const { id } = await call("clubs.start", { ...settings, organiser: own.name });
          own.remember();
          walkIn(id, { replace: false });
        }}
      >
        {own.field}
      </ClubForm>
    </Panel>
  );
}

function OwnClub({ club }: { club: ListedClub }) {
  return (
    <Mat
      picture={<Face name={club.name} />}
      title={club.name}
      note={t("members-count", { count: club.members })}
      foot={club.isClosed ? t("join-listed-closed") : club.isOrganiser && t("join-you-organise")}
      href={addressOf(club)}
    />
  );
}

function WhatClubsAre() {
  return (
    <div class="stack tight mat-plain about-clubs">
      <SmallHand cards={["9C", "TC", "JC", "QC", "KC"]} />
      <ul class="bullets">
        <li>{t("join-about-season")}</li>
        <li>{t("join-about-tournaments")}</li>
        <li>{t("join-about-phones")}</li>
      </ul>
      <p>{t("join-about-invited")}</p>
    </div>
  );
}

export function ClubsPage() {
  const { data: clubs, error } = useFresh("clubs.listed", {});
  const [isStarting, setStarting] = useState(false);
  const hasAny = !!clubs?.length;
  return (
    <Page
      title={t(hasAny ? "join-your-clubs" : "frame-clubs")}
      lead={clubs && !hasAny ? t("join-clubs-lead") : undefined}
      felt
    >
      {!clubs && <Alert text={error} />}
      {hasAny && (
        <div class="mats roomy">
          {clubs.map((club) => (
            <OwnClub key={club.id} club={club} />
          ))}
        </div>
      )}
      {clubs && (
        <div class={hasAny ? "stack club-entrance" : "stack first-club"}>
          {hasAny && !isStarting ? (
            <Button label={t("join-start")} look="outline" onClick={() => setStarting(true)} />
          ) : (
            <StartClub />
          )}
          {!hasAny && <WhatClubsAre />}
        </div>
      )}
    </Page>
  );
}
