import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Opponent } from "../../lib/wire";
import { t } from "../../lib/words";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { Words } from "../../ui/Words";
import { around } from "./rungs";
import "./ladder.css";

interface Props {
  ladder: Opponent[];
  beaten: string[];
  value: string;
  onChange: (bot: string) => void;
}

/** The computer players from the weakest up, with the chosen one introduced. */
export function LadderPicker({ ladder, beaten, value, onChange }: Props) {
  const name = useId();
  const rungs = useRef<HTMLDivElement>(null);
  const [showsAll, setShowsAll] = useState(false);
  // The three stay where they are while the player chooses among them.
  const few = useRef<string[]>([]);
  const bots = ladder.map(({ bot }) => bot);
  if (!few.current.includes(value)) few.current = around(bots, value);
  // The button that had the focus has gone.
  useLayoutEffect(() => {
    if (showsAll) rungs.current?.querySelector<HTMLElement>(":checked")?.focus();
  }, [showsAll]);
  const look = (bot: string) => (bot === value ? "chosen" : "");
  const count = ladder.length;
  return (
    <fieldset class="ladder">
      <legend class="unseen">{t("new-game-opponents")}</legend>
      {/* All lie in one place, so the tallest sets the height and nothing jumps. */}
      <div class="stage">
        {ladder.map(({ bot, ...each }, rung) => (
          <div key={bot} class={look(bot)}>
            <Face bot={bot} />
            <div id={name + bot}>
              <b>{each.name}</b>
              <small>{t("new-game-strength", { place: rung + 1, count })}</small>
              <p>
                <strong>{t(each.habit)}</strong> <Words said={each.tip} />
              </p>
            </div>
          </div>
        ))}
      </div>
      <div ref={rungs} class={showsAll ? "covered rungs" : "covered rungs few"}>
        {ladder
          .filter(({ bot }) => showsAll || few.current.includes(bot))
          .map(({ bot, ...each }, rung) => (
            <label key={bot} class={look(bot)} style={{ "--rung": rung }}>
              <Face bot={bot} />
              <b>{each.name}</b>{" "}
              {beaten.includes(bot) && (
                <span class="disc beaten" title={t("new-game-beaten")}>
                  <Icon name="check" />
                  <span class="unseen">{t("new-game-beaten")}</span>
                </span>
              )}
              <input
                type="radio"
                name={name}
                aria-describedby={name + bot}
                checked={bot === value}
                onChange={() => onChange(bot)}
              />
            </label>
          ))}
        {!showsAll && (
          <button type="button" onClick={() => setShowsAll(true)}>
            <span class="disc">
              <Icon name="grid" />
            </span>
            <b>{t("common-show-all", { count })}</b>
          </button>
        )}
      </div>
    </fieldset>
  );
}
