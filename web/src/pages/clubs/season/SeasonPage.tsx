import { useState } from "preact/hooks";
import { call } from "../../../lib/backend/api";
import { navigate } from "../../../lib/router/router";
import type { SeasonView } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { ConfirmButton } from "../../../ui/Confirm";
import { TextField } from "../../../ui/Fields";
import { LinkRow } from "../../../ui/LinkRow";
import { Panel } from "../../../ui/Page";
import { ClubFrame } from "../ClubFrame";
import { addressOf, type ClubProps, nameIn, useFresh } from "../club";
import { PinUp } from "../pin-up/PinUp";
import { closedOn, seasonPrintouts, seasonTitle, wonBy } from "./reading";
import { SeasonGames } from "./SeasonGames";
import { SeasonSheet } from "./SeasonSheet";
import { namesIn } from "./scores";

interface Props extends ClubProps {
  view: SeasonView;
}

const numberIn = (part = "") => (/^[1-9]\d{0,5}$/.test(part) ? Number(part) : undefined);

function CloseSeason({ club, view, onClosed }: Props & { onClosed: () => void }) {
  const [name, setName] = useState("");
  const { number, standings } = view.bulletin;
  const names = standings.filter((each) => each.place === 1).map((each) => each.name);
  async function close() {
    await call("seasons.close", { club: club.id, season: number, name });
    navigate(addressOf(club, "season", number));
    onClosed();
  }
  return (
    <ConfirmButton
      label={t("season-close")}
      look="outline"
      question={t("season-close-question")}
      means={t("season-close-means", { names, count: names.length })}
      onSure={close}
    >
      {view.hasDispute && <p class="caution">{t("season-close-disputed")}</p>}
      <TextField
        label={t("season-close-name")}
        placeholder={seasonTitle(view.bulletin)}
        value={name}
        onText={setName}
      />
    </ConfirmButton>
  );
}

function Overview({ club, view, refresh }: Props & { refresh: () => void }) {
  const { bulletin } = view;
  const { number, closedAt, standings } = bulletin;
  const others = view.closed.filter((each) => each.number !== number);
  const title = seasonTitle(bulletin);
  return (
    <>
      <section class="panel stack tight">
        <div class="row apart">
          <h2>{title}</h2>
          {standings.length > 0 && (
            <PinUp
              club={club}
              kind="season"
              number={number}
              title={title}
              printouts={seasonPrintouts(bulletin)}
            />
          )}
        </div>
        <SeasonSheet bulletin={bulletin} club={club} />
      </section>
      <div class="row fill season-steps">
        {standings.length > 0 && (
          <Button
            look="outline"
            label={t("season-all-games")}
            href={addressOf(club, "season", number, "games")}
          />
        )}
        {closedAt && !club.isClosed && (
          <Button look="outline" label={t("season-to-current")} href={addressOf(club, "season")} />
        )}
        {!closedAt && standings.length > 0 && club.isOrganiser && !club.isClosed && (
          <CloseSeason key={number} club={club} view={view} onClosed={refresh} />
        )}
      </div>
      {others.length > 0 && (
        <Panel title={t("season-past")}>
          <div>
            {others.map((each) => (
              <LinkRow
                key={each.number}
                title={seasonTitle(each)}
                note={
                  each.winners.length
                    ? wonBy(namesIn(club, each.winners))
                    : closedOn(each.closedAt ?? 0)
                }
                href={addressOf(club, "season", each.number)}
              />
            ))}
          </div>
        </Panel>
      )}
    </>
  );
}

/** `rest` is a season's number, and then a member's or "games". */
export function SeasonPage({ club, rest }: ClubProps & { rest: string[] }) {
  const [season, member] = rest.map((part) => numberIn(part));
  const { data: view, error, refresh } = useFresh("seasons.show", { club: club.id, season });
  const known = member && nameIn(club, member) ? member : undefined;
  return (
    <ClubFrame club={club} tab="season">
      {!view ? (
        <Alert text={error} />
      ) : rest[1] ? (
        <SeasonGames club={club} bulletin={view.bulletin} member={known} />
      ) : (
        <Overview club={club} view={view} refresh={refresh} />
      )}
    </ClubFrame>
  );
}
