import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../../lib/backend/api";
import { sameName } from "../../../lib/names";
import { useAttempt } from "../../../lib/useAttempt";
import { formatted, say, t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Form } from "../../../ui/Form";
import { IconButton } from "../../../ui/Icon";
import { Words } from "../../../ui/Words";
import type { ClubProps } from "../club";
import { type Doubt, doubtsAbout, type Listed, MOST_NAME_LENGTH } from "./listed";

interface QuestionProps {
  name: string;
  doubt: Doubt;
  onSame: () => void;
  onOther: () => void;
}

function Question({ name, doubt, onSame, onOther }: QuestionProps) {
  if (doubt.kind === "long") return <p>{t("members-shorten", { most: MOST_NAME_LENGTH })}</p>;
  if (doubt.kind === "tell-apart") return <p>{t("members-tell-apart")}</p>;
  const member = doubt.kind === "known" ? doubt.member : undefined;
  const about = { name: member?.name ?? name };
  const known = say(member?.isGone ? "members-known-before" : "members-known", about);
  return (
    <>
      <Words as="p" said={member ? known : say("members-twice", about)} />
      <div class="row fill">
        <Button
          label={t(member?.isGone ? "members-bring-back" : "members-same")}
          onClick={onSame}
        />
        <Button label={t("members-other")} onClick={onOther} />
      </div>
    </>
  );
}

interface Props extends ClubProps {
  names: string[];
  leftOut: string[];
  onAdded: (members: number[]) => Promise<void>;
  onBack: () => void;
}

/** The names as they were read. Each can be changed or dropped, and doubts must be settled. */
export function CheckNames({ club, names, leftOut, onAdded, onBack }: Props) {
  const [rows, setRows] = useState<Listed[]>(() => names.map((name, key) => ({ key, name })));
  const { attempt, isBusy, error } = useAttempt();
  const list = useRef<HTMLOListElement>(null);
  // While they are being added, the club may be heard to have these very names.
  const doubts = isBusy ? [] : doubtsAbout(rows, club.members);
  const isGone = (member?: number) => club.members.some((m) => m.number === member && m.isGone);
  const fresh = rows.filter((row) => !row.member && row.name.trim());
  const repeated = new Map(
    rows.flatMap(({ key, name }, at) => {
      const member = doubts[at]?.kind === "known" && doubts[at].member;
      const isPlain = member && !member.isGone && sameName(member.name) === sameName(name);
      return isPlain ? [[key, member.number]] : [];
    }),
  );

  const change = (key: number, some: Partial<Listed>) =>
    setRows((all) => all.map((row) => (row.key === key ? { ...row, ...some } : row)));
  const drop = (key: number) => setRows((all) => all.filter((row) => row.key !== key));
  function showDoubt() {
    const first = list.current?.querySelector<HTMLElement>(".doubted");
    first?.scrollIntoView({ block: "nearest" });
    return first;
  }
  useLayoutEffect(() => void (repeated.size > 1 || showDoubt()), []);

  async function add() {
    const returning = rows.flatMap((row) => row.member ?? []);
    const request = { club: club.id, names: fresh.map((row) => row.name), returning };
    const added =
      request.names.length || returning.length ? await call("members.add", request) : [];
    // If what follows fails, a second try must not add them again.
    fresh.forEach((row, at) => void change(row.key, { member: added[at] }));
    await onAdded([...new Set([...returning, ...added])]);
  }
  function submit() {
    const doubted = showDoubt();
    if (doubted)
      (doubted.querySelector<HTMLElement>(".button") ?? doubted.querySelector("input"))?.focus();
    else attempt(add);
  }
  const count = fresh.length + rows.filter((row) => isGone(row.member)).length;
  const lines = leftOut
    .map((name, at) => ({ key: names.length + at, name }))
    .filter((line) => !rows.some((row) => row.key === line.key));
  return (
    <Form class="stack tight" onSubmit={submit}>
      {repeated.size > 1 && (
        <div class="caution stack tight">
          <p>{t("members-all-known", { count: repeated.size })}</p>
          <Button
            label={t("members-all-same")}
            onClick={() =>
              setRows(rows.map((row) => ({ ...row, member: repeated.get(row.key) ?? row.member })))
            }
          />
        </div>
      )}
      <ol ref={list} class="names-read">
        {rows.map(({ key, name, member }, at) => {
          const doubt = doubts[at];
          return (
            <li key={key} class={doubt ? "doubted" : ""}>
              <div class="abreast">
                <span aria-hidden="true">{formatted(at + 1)}</span>
                <input
                  aria-label={t("members-edit", { number: at + 1 })}
                  aria-invalid={!!doubt}
                  autocapitalize="words"
                  autocomplete="off"
                  spellcheck={false}
                  readOnly={!!member}
                  value={name}
                  onInput={(event) => change(key, { name: event.currentTarget.value })}
                />
                {member && !isBusy && (
                  <small>{t(isGone(member) ? "members-is-back" : "members-is-known")}</small>
                )}
                <IconButton
                  icon="close"
                  label={t("members-drop", { name })}
                  onClick={() => drop(key)}
                />
              </div>
              {doubt && (
                <Question
                  name={name}
                  doubt={doubt}
                  onSame={() =>
                    doubt.kind === "known"
                      ? change(key, { member: doubt.member.number })
                      : drop(key)
                  }
                  onOther={() => {
                    change(key, { isOther: true });
                    list.current?.children[at]?.querySelector("input")?.focus();
                  }}
                />
              )}
            </li>
          );
        })}
      </ol>
      {lines.length > 0 && (
        <div class="left-out">
          <p class="quiet small-note">{t("members-left-out", { count: lines.length })}</p>
          {lines.map((line) => (
            <button
              key={line.key}
              type="button"
              class="name-chip"
              onClick={() => setRows([...rows, line])}
            >
              {line.name}
            </button>
          ))}
        </div>
      )}
      <Alert text={error} />
      <div class="row fill">
        <Button label={t("common-back")} onClick={onBack} />
        <Button
          label={
            doubts.some(Boolean) ? t("members-next-question") : t("members-add-count", { count })
          }
          type="submit"
          look="primary"
          aria-busy={isBusy}
        />
      </div>
    </Form>
  );
}
