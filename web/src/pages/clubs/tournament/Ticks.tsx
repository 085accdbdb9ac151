import { useState } from "preact/hooks";
import { nameHas } from "../../../lib/names";
import type { MemberView } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/Fields";
import { Icon } from "../../../ui/Icon";
import { byName } from "../pin-up/reading";
import { AddNames } from "../roster/AddNames";
import { Invite } from "../roster/Invite";
import type { TournamentProps } from "./tournament";
import "./ticks.css";

/** With more members than this there is a search. */
const SEEN_AT_A_GLANCE = 24;

export const canPlay = ({ view }: TournamentProps, member: MemberView) =>
  !member.isGone && (member.hasPhone || !view.bulletin.plan.isOnline);

/** Makes columns wide enough that no word of a name is broken. */
export function roomFor(people: { name: string }[]) {
  const words = people.flatMap(({ name }) => name.split(/[\s-]/));
  return { "--letters": Math.max(7, ...words.map((word) => word.length)) };
}

interface Props extends TournamentProps {
  here: Set<number>;
  onTick: (member: number, isIn: boolean) => void;
}

/** A large tick for each member, with the organiser's own first. */
export function Ticks({ here, onTick, ...props }: Props) {
  const { me, members } = props.club;
  const [typed, setTyped] = useState("");
  const finds = (name: string) => nameHas(name, typed);
  const others = members.filter((each) => each.number !== me && !each.isGone && finds(each.name));
  function noteOn(member: MemberView) {
    if (member.number === me)
      return t(here.has(me) ? "tournament-you-play" : "tournament-you-only-run");
    return !canPlay(props, member) && t("tournament-no-phone");
  }
  return (
    <>
      {members.length > SEEN_AT_A_GLANCE && (
        <TextField label={t("tournament-find")} type="search" value={typed} onText={setTyped} />
      )}
      <div class="covered check-ins" style={roomFor(members.filter((each) => !each.isGone))}>
        {[...members.filter((each) => each.number === me), ...others.sort(byName)].map((member) => (
          <label key={member.number} class={member.number === me ? "abreast own" : "abreast"}>
            <input
              type="checkbox"
              checked={here.has(member.number)}
              disabled={!here.has(member.number) && !canPlay(props, member)}
              onChange={(event) => onTick(member.number, event.currentTarget.checked)}
            />
            <span class="disc">
              <Icon name="check" />
            </span>
            <span>
              {member.name} <small>{noteOn(member)}</small>
            </span>
          </label>
        ))}
      </div>
    </>
  );
}

interface NewcomersProps extends TournamentProps {
  /** Whether this is the thing to do now. */
  leads?: boolean;
  onAdded: (members: number[]) => unknown;
}

/** The ways to bring in somebody who is not a member yet. Online, a name alone cannot play. */
export function Newcomers({ club, view, leads, onAdded }: NewcomersProps) {
  const [shown, show] = useState<"names" | "invitation">();
  const close = () => show(undefined);
  const { isOnline } = view.bulletin.plan;
  const look = leads ? "primary" : undefined;
  return (
    <>
      <div class="row fill">
        {!isOnline && (
          <Button label={t("tournament-add-names")} look={look} onClick={() => show("names")} />
        )}
        <Button
          label={t("tournament-invite")}
          look={isOnline ? look : undefined}
          onClick={() => show("invitation")}
        />
      </div>
      {shown === "names" && <AddNames club={club} onAdded={onAdded} onClose={close} />}
      {shown === "invitation" && <Invite club={club} onClose={close} />}
    </>
  );
}
