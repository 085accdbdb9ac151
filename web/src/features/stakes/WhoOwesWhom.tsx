import type { ComponentChildren } from "preact";
import type { Debt } from "../../lib/wire";
import { t } from "../../lib/words";
import { Words } from "../../ui/Words";
import { amountInWords } from "./amounts";
import "./stakes.css";

interface Props {
  debts: Debt[];
  nameOf: (player: number) => string;
}

export function Debts({ debts, nameOf }: Props) {
  return (
    <ul class="debts">
      {debts.map(({ payer, payee, amount }) => (
        <Words
          key={`${payer}-${payee}`}
          as="li"
          id="stakes-owes"
          facts={{ payer: nameOf(payer), payee: nameOf(payee), amount: amountInWords(amount) }}
        />
      ))}
      {debts.length === 0 && <li>{t("stakes-square")}</li>}
    </ul>
  );
}

/** It goes on paper, under its page's own heading. Any children follow the debts. */
export function WhoOwesWhom({ children, ...owed }: Props & { children?: ComponentChildren }) {
  return (
    <div class="stack tight">
      <Debts {...owed} />
      {children}
      <p class="quiet stakes-note">{t("stakes-no-money")}</p>
    </div>
  );
}
