import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Scoreboard } from "../../../features/club-results/Scoreboard";
import { useAttempt } from "../../../lib/useAttempt";
import { Refusal, type Saying, say, t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Form } from "../../../ui/Form";
import type { ClubProps } from "../club";
import { MOST_POINTS, namesIn, type Pair, scoreIn, typedInto, verdict } from "./scores";

interface Props extends ClubProps {
  players: Pair;
  start?: Pair;
  /** Says what to type, until both scores are there. */
  prompt: string;
  label: string;
  doubt: (points: Pair) => Saying | undefined;
  onSend: (points: Pair) => Promise<unknown>;
  onTyping?: () => void;
  /** Other ways on, below the button. */
  children?: ComponentChildren;
}

/** Two scores under two names. It says who has won before anything is sent. */
export function ScoreForm({ club, players, start, prompt, label, doubt, ...props }: Props) {
  const [fields, setFields] = useState(start?.map(String) ?? ["", ""]);
  const [asked, setAsked] = useState<Saying>();
  const [isEdited, setEdited] = useState(false);
  const { attempt, isBusy, error } = useAttempt();
  const inputs = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const focus = (side: number) => inputs[side]?.current?.focus();
  useLayoutEffect(() => focus(0), []);

  const [first, second] = fields.map(scoreIn);
  const points: Pair | undefined =
    first === undefined || second === undefined ? undefined : [first, second];
  const isTie = points && first === second;

  function type(side: number, text: string) {
    const typed = typedInto(fields, side, text);
    setFields(typed.fields);
    setAsked(undefined);
    setEdited(true);
    props.onTyping?.();
    if (typed.side !== side) focus(typed.side);
  }

  async function send() {
    setEdited(false);
    if (!points) {
      focus(first === undefined ? 0 : 1);
      throw new Refusal(say("result-needs-both"));
    }
    if (isTie) throw new Refusal(say("result-tie"));
    if (Math.max(...points) > MOST_POINTS)
      throw new Refusal(say("result-out-of-range", { most: MOST_POINTS }));
    const question = !asked && doubt(points);
    if (question) setAsked(question);
    else await props.onSend(points);
  }

  function moveOn(event: KeyboardEvent) {
    if (event.key !== "Enter" || fields[1]) return;
    event.preventDefault();
    focus(1);
  }

  const field = (side: number) => (
    <input
      ref={inputs[side]}
      inputMode="numeric"
      enterKeyHint={side ? "send" : "next"}
      autoComplete="off"
      data-first={side === 0 || undefined}
      value={fields[side]}
      onInput={(event) => type(side, event.currentTarget.value)}
      onKeyDown={side ? undefined : moveOn}
      onClick={(event) => event.currentTarget.select()}
    />
  );
  const problem = isEdited ? undefined : error;
  return (
    <Form class="stack tight score-form" onSubmit={() => attempt(send)}>
      <Scoreboard names={namesIn(club, players)} points={[first, second]} field={field} />
      <p role="status" class={points && !isTie ? "result-verdict" : "quiet"}>
        {points && !isTie ? t(verdict(club, players, points)) : !problem && prompt}
      </p>
      {asked && (
        <p class="caution" role="alert">
          {t(asked)}
        </p>
      )}
      <Alert text={problem} />
      <Button
        type="submit"
        look="primary large"
        label={asked ? t("result-send-anyway") : label}
        aria-busy={isBusy}
      />
      {props.children}
    </Form>
  );
}
