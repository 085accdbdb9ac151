### Lesson 1. Its cards are in lessons/data/01-the-pile.toml, and docs/lessons.md explains its facts.

lesson-pile-title = The pile or the stock?
lesson-pile-summary = The opening offer, and when a face-up card is worth taking.

## What to remember

lesson-pile-recap-offer = A round opens with an <b>offer</b>: take the <upcard>upcard</upcard>, or pass.
lesson-pile-recap-take =
    Take a card that <b>makes a <meld>meld</meld></b>, lengthens one, or lets you <knock>knock</knock>.
lesson-pile-recap-draw =
    Otherwise, as a rule, <b>draw from the <stock>stock</stock></b>. It may bring what you need, and nobody sees
    it.

## Step 1

lesson-pile-offer = The opening offer
lesson-pile-offer-task =
    A round opens with an offer. The player who did not deal may take the face-up card, the
    <upcard>upcard</upcard>, or pass. That is you. <b>Take it, or pass?</b>
lesson-pile-offer-answer = Take the 8♥. It makes a set with your two eights.
lesson-pile-offer-not-pass = Look at your eights! If you pass, your opponent may have this card instead.
lesson-pile-offer-done =
    { $value ->
      [one] A <set>set</set> at once, and { $value } point of <deadwood>deadwood</deadwood> gone.
     *[other] A <set>set</set> at once, and { $value } points of <deadwood>deadwood</deadwood> gone.
    }
    A card that <b>makes a <meld>meld</meld></b> is nearly always worth taking.

## Step 2

lesson-pile-refuse = Saying no
lesson-pile-refuse-task =
    A new deal, and a new offer. See what the K♣ would do for this hand. <b>Take it, or pass?</b>
lesson-pile-refuse-answer = Pass. The K♣ goes with nothing that you hold.
lesson-pile-refuse-not-take =
    It fits nothing, counts { $value }, and you would have to <discard>discard</discard> a better card to keep
    it.
lesson-pile-refuse-done =
    Right. Now the dealer may take it. If you both pass, you start by drawing from the <stock>stock</stock>.

## Step 3

lesson-pile-tempting = A tempting ace
lesson-pile-tempting-task =
    They discarded an ace, the lowest card there is. But each of your loose cards is on its way to a <meld>meld</meld>. <b>Take it, or
    draw?</b>
lesson-pile-tempting-answer = Draw from the stock, and keep both of your chances of a meld.
lesson-pile-tempting-not-take =
    The A♥ makes no <meld>meld</meld>. To keep it, you must split your nines or your clubs.
lesson-pile-tempting-done =
    Good. Drawing gives you a chance of a <meld>meld</meld>, and it tells your opponent nothing.

## Step 4

lesson-pile-worthwhile = An ace worth having
lesson-pile-worthwhile-task =
    The same ace, but a different hand. Add up your <deadwood>deadwood</deadwood> with the A♥ in place of your
    king. <b>Take it, or draw?</b>
lesson-pile-worthwhile-answer = Take the A♥. Without the K♦ you then have { $value }, and may knock.
lesson-pile-worthwhile-not-draw =
    Why gamble? Swap the K♦ for the A♥ and you have { $value }, low enough to <knock>knock</knock>.
lesson-pile-worthwhile-done =
    Yes. Discarding the K♦ leaves { $deadwood_after }. A card that <b>lets you <knock>knock</knock></b> can be
    worth taking even when it makes no <meld>meld</meld>.
