import { FORMATS, PRESETS } from "../../features/rules-picker/descriptions";
import { capital } from "../../lib/text";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Fan } from "../../ui/cards/Fan";
import { glossary } from "../../ui/glossary";
import { Page, Panel } from "../../ui/Page";
import { Words } from "../../ui/Words";
import "./rules.css";

type Group = [cards: string, caption: string, laidOff?: string];

function Examples({ groups }: { groups: Group[] }) {
  return (
    <div class="picture on-dark">
      {groups.map(([cards, caption, laidOff = ""]) => (
        <figure key={cards}>
          <Fan cards={cards.split(" ")} raised={laidOff.split(" ")} />
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}

const Text = ({ children }: { children: string }) => <Words as="p" text={children} plain />;

function Definitions({ entries }: { entries: string[][] }) {
  return (
    <dl class="definitions">
      {entries.map(([name = "", meaning = ""]) => (
        <div key={name}>
          <dt>{capital(name)}</dt>
          <Words as="dd" text={meaning} plain />
        </div>
      ))}
    </dl>
  );
}

const ENDINGS = [
  ["Knock", "The knocker has less deadwood. The knocker scores the difference."],
  ["Undercut", "The other player has the same or less. They score the difference + 25."],
  ["Gin", "The knocker has no deadwood. The knocker scores the other’s deadwood + 25."],
  ["Big gin", "All eleven cards meld. The knocker scores the other’s deadwood + 31."],
  ["Draw", "A turn ends with two cards in the stock. Nobody scores."],
];

export function RulesPage() {
  return (
    <Page
      title="The rules of gin rummy"
      lead="Two players, one deck. Arrange your cards before your opponent does, and be first to 100 points."
    >
      <p>
        New to the game? <a href="/learn">The tutorial</a> teaches all this by playing.
      </p>
      <Panel title="Melds and deadwood">
        <Text>A **meld** is three or more cards that belong together. No card can be in two.</Text>
        <Examples
          groups={[
            ["7H 7D 7C", "A set: one rank"],
            ["3S 4S 5S 6S", "A run: one suit, in a row"],
            ["QH KH AH", "No meld: aces are low"],
          ]}
        />
        <Text>
          Every other card is **deadwood**. An ace counts 1, a picture card 10, and the others their
          number.
        </Text>
        <Examples groups={[["2C 3D 9H KD", "2 + 3 + 9 + 10 = 24 deadwood"]]} />
      </Panel>
      <Panel title="The deal">
        <Text>
          Each player gets ten cards. One card, the **upcard**, is turned up to start the discard
          **pile**. The other 31 lie face down as the **stock**.
        </Text>
        <Text>
          The player who did not deal may take the upcard. If they pass, the dealer may. If both
          pass, the first player draws from the stock. The first dealer is chosen at random, and
          after that the deal alternates.
        </Text>
      </Panel>
      <Panel title="A turn">
        <Text>
          **Draw** one card, from the stock or from the top of the pile. Then **discard** one.
        </Text>
        <Text>
          You may throw away a card that you just drew from the stock, but not one that you just
          took from the pile.
        </Text>
      </Panel>
      <Panel title="Knocking and laying off">
        <Text>
          If your discard leaves **10 or less** deadwood, you may **knock**: put the discard face
          down and show your melds. You choose how to arrange them, and you never have to knock.
        </Text>
        <Text>
          Your opponent shows their own melds, and may **lay off** loose cards on yours. One card
          can make room for the next. The knocker never lays off.
        </Text>
        <Examples
          groups={[["6S 7S 8S 9S TS", "The 9 goes on the run, and then the 10", "9S TS"]]}
        />
        <Text>
          A knock with no deadwood is **gin**. Nothing can be laid off on it, and it cannot lose.
        </Text>
      </Panel>
      <Panel title="Scoring">
        <Definitions entries={ENDINGS} />
        <Text>
          Whoever draws the third-last card still finishes the turn, and may knock. A round is also
          drawn after twenty takes from the pile in a row. After a draw, the same player deals
          again.
        </Text>
      </Panel>
      <Panel title="A worked example">
        <Text>You knock with two melds and **9** deadwood.</Text>
        <Examples
          groups={[
            ["QC QD QS", "set"],
            ["4H 5H 6H 7H", "run"],
            ["AS 3C 5D", "1 + 3 + 5 = 9"],
          ]}
        />
        <Text>Your opponent has two sets, and four loose cards.</Text>
        <Examples
          groups={[
            ["9C 9D 9S", "set"],
            ["2C 2D 2S", "set"],
            ["6S 8H QH KC", "loose"],
          ]}
        />
        <Text>
          They lay off the Q♥ on your queens and the 8♥ on your run, and are left with **16**.
        </Text>
        <Examples
          groups={[
            ["QC QD QS QH", "laid off", "QH"],
            ["4H 5H 6H 7H 8H", "laid off", "8H"],
            ["6S KC", "6 + 10 = 16"],
          ]}
        />
        <Text>You score the difference: 16 − 9 = **7 points**.</Text>
      </Panel>
      <Panel title="Other ways to play">
        <Text>
          Choose any of these when you start a game, or change single rules to suit your house.
        </Text>
        <Definitions
          entries={Object.values({ ...PRESETS, ...FORMATS })
            .filter((each) => each !== PRESETS.standard && each !== FORMATS.duel)
            .map(({ label, note }) => [label, note])}
        />
      </Panel>
      <Panel title="Glossary">
        <Definitions entries={glossary().map(({ name, meaning }) => [name, t(meaning)])} />
      </Panel>
      <Button label="Play a game" look="primary large" href="/play" />
    </Page>
  );
}
