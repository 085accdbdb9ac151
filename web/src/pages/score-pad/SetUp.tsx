import { useState } from "preact/hooks";
import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { FORMATS } from "../../features/rules-picker/descriptions";
import { usualRules } from "../../features/rules-picker/options";
import { TableOptions } from "../../features/rules-picker/TableOptions";
import { StakesFields } from "../../features/stakes/StakesFields";
import { messageOf } from "../../lib/backend/api";
import { sameName } from "../../lib/names";
import { useAttempt } from "../../lib/useAttempt";
import type { Offer, PadSetting } from "../../lib/wire";
import { type Said, say, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Choice, TextField } from "../../ui/Fields";
import { Form } from "../../ui/Form";
import { IconButton } from "../../ui/Icon";
import { namesOf } from "./words";

const MOST_PLAYERS = 8;

function whoPlaysWhom(format: string, names: string[]): Said {
  const [first = "", second = ""] = names;
  const team = (side: number) => names.filter((_, seat) => seat % 2 === side);
  return (
    {
      cutthroat: say("pad-who-in-cutthroat", { first, second }),
      chouette: say("pad-who-in-chouette", { first }),
      partnership: say("pad-who-in-partnership", { one: team(0), other: team(1) }),
    }[format] ??
    FORMATS[format]?.note ??
    []
  );
}

interface Props {
  offer: Offer;
  start: PadSetting;
  /** Once rounds are written, the players and the format stay. */
  isUnderWay?: boolean;
  call: string;
  onDone: (setting: PadSetting) => Promise<unknown>;
  onCancel?: () => void;
}

export function SetUp({ offer, start, isUnderWay = false, call, onDone, onCancel }: Props) {
  const [draft, setDraft] = useState(start);
  const [error, setError] = useState<string>();
  const { attempt } = useAttempt();
  const change = (some: Partial<PadSetting>) => {
    setDraft((old) => ({ ...old, ...some }));
    setError(undefined);
  };
  const { names, preset, changes, stakes = null } = draft;
  const formats = Object.keys(FORMATS).filter((f) => offer.formats[f]?.includes(names.length));
  const format =
    [draft.format, "partnership", ...formats].find((f) => formats.includes(f)) ?? "duel";
  const shown = namesOf(draft);

  function submit() {
    const setting = { names: names.map((name) => name.trim()), format, preset, changes, stakes };
    if (new Set(names.map(sameName)).size < names.length) {
      return setError(t("pad-same-name"));
    }
    attempt(() => onDone(setting).catch((why) => setError(messageOf(why))));
  }

  return (
    <section class="pad-paper paper stack pad-set-up">
      <h2>{t("pad-who-plays")}</h2>
      <Form id="players" class="stack" onSubmit={submit}>
        {names.map((name, player) => (
          <div key={player} class="pad-name">
            <TextField
              label={t("pad-player", { number: player + 1 })}
              required
              pattern=".*\S.*"
              maxLength={20}
              autocomplete="off"
              autocapitalize="words"
              value={name}
              onText={(value) =>
                change({ names: names.map((old, each) => (each === player ? value : old)) })
              }
            />
            {names.length > 2 && !isUnderWay && (
              <IconButton
                icon="close"
                label={t("pad-remove-player", { name: shown[player] ?? "" })}
                onClick={() => change({ names: names.filter((_, each) => each !== player) })}
              />
            )}
          </div>
        ))}
      </Form>
      {names.length < MOST_PLAYERS && !isUnderWay && (
        <Button label={t("pad-add-player")} onClick={() => change({ names: [...names, ""] })} />
      )}
      {formats.length > 1 && !isUnderWay && (
        <Choice
          legend={t("pad-how")}
          look="tiles"
          options={formats.map((value) => ({
            value,
            label: (
              <>
                <FormatDiagram format={value} players={names.length} />
                {t(FORMATS[value]?.label ?? [])}
              </>
            ),
            note: t(whoPlaysWhom(value, shown)),
          }))}
          value={format}
          onChange={(chosen) => change({ format: chosen })}
        />
      )}
      <TableOptions
        choice={{ preset, changes }}
        usual={usualRules(offer, preset, format, names.length)}
        also={stakes ? t("pad-for-stakes") : undefined}
        first={<StakesFields stakes={stakes} onChange={(stakes) => change({ stakes })} />}
        onChange={change}
      />
      <Alert text={error} />
      <div class="row fill">
        {onCancel && <Button label={t("common-cancel")} look="large" onClick={onCancel} />}
        <Button label={call} type="submit" form="players" look="primary large" />
      </div>
    </section>
  );
}
