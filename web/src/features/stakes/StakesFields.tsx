import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Stakes } from "../../lib/wire";
import { t } from "../../lib/words";
import { Field, Switch } from "../../ui/Fields";
import { amountAsTyped, amountInWords, readAmount } from "./amounts";
import "./stakes.css";

interface AmountProps {
  label: string;
  amount: number;
  onChange: (amount: number) => void;
}

/** What cannot be read counts as nothing, and stops its form from being sent. */
function Amount({ label, amount, onChange }: AmountProps) {
  const [text, setText] = useState(amountAsTyped(amount));
  const [input, problemId] = [useRef<HTMLInputElement>(null), useId()];
  const read = readAmount(text);
  const problem = typeof read === "number" ? "" : t(read);
  useLayoutEffect(() => input.current?.setCustomValidity(problem), [problem]);
  function type(typed: string) {
    const read = readAmount(typed);
    setText(typed);
    onChange(typeof read === "number" ? read : 0);
  }
  return (
    <>
      <Field label={label}>
        <input
          ref={input}
          inputMode="decimal"
          autocomplete="off"
          maxLength={12}
          placeholder={amountInWords(0)}
          value={text}
          aria-invalid={!!problem}
          aria-describedby={problem ? problemId : undefined}
          onInvalid={(event) => event.currentTarget.closest("details")?.setAttribute("open", "")}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </Field>
      {problem && (
        <p id={problemId} class="error" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

interface Props {
  stakes: Stakes | null;
  onChange: (stakes: Stakes | null) => void;
}

/** A switch, which is off for null, and then the two values. */
export function StakesFields({ stakes, onChange }: Props) {
  const latest = useRef({ point: 0, game: 0 });
  latest.current = stakes ?? latest.current;
  return (
    <div class="stack tight">
      <Switch
        label={t("stakes-switch")}
        note={stakes ? t("stakes-switch-note") : undefined}
        checked={!!stakes}
        onChange={(isOn) => onChange(isOn ? latest.current : null)}
      />
      {stakes && (
        <div class="stakes-values">
          <Amount
            label={t("stakes-point")}
            amount={stakes.point}
            onChange={(point) => onChange({ ...stakes, point })}
          />
          <Amount
            label={t("stakes-game")}
            amount={stakes.game}
            onChange={(game) => onChange({ ...stakes, game })}
          />
        </div>
      )}
    </div>
  );
}
