import { call, useCall } from "../../../lib/backend/api";
import { navigate } from "../../../lib/router/router";
import type { TournamentPlan } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { addressOf, type ClubProps } from "../club";
import { tournamentTitle } from "../pin-up/printouts";
import { Frame } from "./Frame";
import { PlanForm } from "./PlanForm";
import { type Format, hasSwiss } from "./plan";
import { isInKnockout, type TournamentProps } from "./tournament";

const USUAL: TournamentPlan = { format: "swiss", isOnline: false };

/** What the club chose last time, whoever chose it. It is nothing until that is known. */
function useLastChoice(club: string) {
  const listed = useCall("tournaments.list", { club });
  const all = [...(listed.data?.open ?? []), ...(listed.data?.past ?? [])];
  const tournament = Math.max(0, ...all.map((each) => each.number));
  const { data, error } = useCall("tournaments.show", tournament ? { club, tournament } : null);
  if (data) return { plan: { ...data.bulletin.plan, name: "" }, stakes: data.stakes };
  if (listed.error || error || (listed.data && !tournament)) return { plan: USUAL, stakes: null };
}

export function NewTournament({ club }: ClubProps) {
  const last = useLastChoice(club.id);
  return (
    <Frame title={t("tournament-start")} back={{ href: addressOf(club), label: club.name }}>
      {last && (
        <PlanForm
          first={last}
          rules={club.rules}
          duplicate={addressOf(club, "duplicates", "new")}
          label={t("tournament-open-check-in")}
          onSubmit={async (plan, stakes) => {
            const { number } = await call("tournaments.open", { club: club.id, plan, stakes });
            navigate(addressOf(club, "tournaments", number), { replace: true });
          }}
        />
      )}
    </Frame>
  );
}

export function ChangePlan({ club, view: { bulletin, stakes, rules }, act }: TournamentProps) {
  const { plan, number, startedAt, rounds } = bulletin;
  const href = addressOf(club, "tournaments", number);
  const isInSwiss = hasSwiss(plan.format) && !isInKnockout(bulletin);
  const remaining: Format[] = isInSwiss ? ["swiss", "swiss_knockout"] : [plan.format];
  return (
    <Frame
      title={t("tournament-change-plan")}
      back={{ href, label: tournamentTitle(plan.name ?? "", startedAt) }}
    >
      <PlanForm
        first={{ plan, stakes }}
        rules={rounds.length ? rules : club.rules}
        begun={rounds.length ? remaining : undefined}
        label={t("tournament-save")}
        onSubmit={async (plan, stakes) => {
          await act("tournaments.replan", { plan, stakes });
          navigate(href, { replace: true });
        }}
      />
    </Frame>
  );
}
