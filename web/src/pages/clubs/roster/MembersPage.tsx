import { useState } from "preact/hooks";
import { nameHas } from "../../../lib/names";
import type { MemberView } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Face } from "../../../ui/Face";
import { TextField } from "../../../ui/Fields";
import { Icon } from "../../../ui/Icon";
import { Words } from "../../../ui/Words";
import { ClubFrame } from "../ClubFrame";
import type { ClubProps } from "../club";
import { ChallengeDialog } from "../online/ChallengeDialog";
import { byName } from "../pin-up/reading";
import { AboutClub } from "./AboutClub";
import { AddNames } from "./AddNames";
import { Claims } from "./Claims";
import { Invite } from "./Invite";
import { canChallenge, MemberDialog } from "./MemberDialog";
import "./members.css";

/** With more members than this there is a search, and the list starts short. */
const SEEN_AT_A_GLANCE = 24;

interface ListProps extends ClubProps {
  members: MemberView[];
  onChosen: (member: number) => void;
}

function MemberList({ club, members, onChosen }: ListProps) {
  const runs = club.isOrganiser && !club.isClosed;
  function noteOn({ number, isOrganiser, hasPhone, isGone }: MemberView) {
    if (number === club.me) return t(isOrganiser ? "members-you-organiser" : "common-you");
    if (isOrganiser) return t("members-organiser");
    return !hasPhone && !isGone && t("members-no-phone");
  }
  return (
    <ul class="member-list">
      {members.map((member) => {
        const isTappable = runs || canChallenge({ club }, member);
        const Row = isTappable ? "button" : "div";
        return (
          <li key={member.number}>
            <Row
              class="abreast member"
              onClick={isTappable ? () => onChosen(member.number) : undefined}
            >
              <Face name={member.name} />
              <span>
                <bdi>{member.name}</bdi> <small>{noteOn(member)}</small>
              </span>
              {runs ? <Icon name="next" /> : isTappable && <em>{t("members-challenge")}</em>}
            </Row>
          </li>
        );
      })}
    </ul>
  );
}

export function MembersPage({ club }: ClubProps) {
  const [shown, show] = useState<"names" | "invitation" | number>();
  const [typed, setTyped] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const close = () => show(undefined);
  const runs = club.isOrganiser && !club.isClosed;
  const present = club.members.filter((each) => !each.isGone);
  const isLarge = present.length > SEEN_AT_A_GLANCE;
  const found = club.members.filter((each) => !isLarge || nameHas(each.name, typed)).sort(byName);
  const [here, gone] = [found.filter((each) => !each.isGone), found.filter((each) => each.isGone)];
  const listed = showsAll ? here : here.slice(0, SEEN_AT_A_GLANCE);
  const chosen = club.members.find((each) => each.number === shown);
  const isOnlyOrganiser = present.length > 1 && present.filter((m) => m.isOrganiser).length === 1;
  return (
    <ClubFrame club={club} tab="members">
      <div class="stack members-page">
        <div class="stack tight">
          <Claims club={club} />
          {runs && (
            <div class="row fill">
              <Button
                label={t("members-invite")}
                look="primary"
                onClick={() => show("invitation")}
              />
              <Button label={t("members-add")} onClick={() => show("names")} />
            </div>
          )}
          {runs && isOnlyOrganiser && (
            <Words as="p" class="mat-plain only-organiser" id="members-only-one" href="/device" />
          )}
          <section class="panel stack tight">
            <h2>{t("members-count", { count: present.length })}</h2>
            {isLarge && (
              <TextField label={t("members-find")} type="search" value={typed} onText={setTyped} />
            )}
            <MemberList club={club} members={listed} onChosen={show} />
            {listed.length < here.length && (
              <Button
                label={t("common-show-all", { count: here.length })}
                onClick={() => setShowsAll(true)}
              />
            )}
            {!found.length && <p class="quiet">{t("members-none-found")}</p>}
            {runs && gone.length > 0 && (
              <details>
                <summary>{t("members-gone", { count: gone.length })}</summary>
                <MemberList club={club} members={gone} onChosen={show} />
              </details>
            )}
          </section>
        </div>
        <div class="stack tight">
          <AboutClub club={club} />
        </div>
      </div>
      {shown === "names" && <AddNames club={club} onAdded={close} onClose={close} />}
      {shown === "invitation" && <Invite club={club} onClose={close} />}
      {chosen && runs && <MemberDialog club={club} member={chosen} onClose={close} />}
      {chosen && !runs && canChallenge({ club }, chosen) && (
        <ChallengeDialog club={club} member={chosen.number} onClose={close} />
      )}
    </ClubFrame>
  );
}
