"""Pages in the test language, whose vowels are all accented and doubled."""

import re
import unicodedata
from pathlib import Path

from ginrummy.bots.characters import CHARACTERS
from support.visitor import REDRAWN, SCREENSHOTS, Visitor

# What is the same in every language.
_NAMES = ["ginrummy", "A", *(character.name for character in CHARACTERS.values())]

# Each word that is still English, or that does not fit.
FAULTS = r"""async (names) => {
    await (REDRAWN)();
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const faults = new Set(), range = new Range();
    const isCode = (word) => /^[A-Z\d]{2,}$|\d/.test(word);
    const checkLanguage = (text) => {
        for (const word of text?.match(/[\p{L}\d]+/gu) ?? [])
            if (/[aeiouy]/i.test(word) && !names.includes(word) && !isCode(word))
                faults.add(`"${word}" is English, in "${text.slice(0, 60)}"`);
    };
    checkLanguage(document.title);
    for (const el of scope.querySelectorAll("*"))
        for (const name of ["aria-label", "title", "alt", "placeholder"])
            checkLanguage(el.getAttribute(name));
    for (const el of [document.documentElement, scope])
        if (el.scrollWidth > el.clientWidth) faults.add("It scrolls sideways");

    function isClipped(el, { left, right, top, bottom, height }) {
        const slack = height / 4;
        for (let holder = el, canScroll = false; holder; holder = holder.parentElement) {
            const box = holder.getBoundingClientRect(), style = getComputedStyle(holder);
            if (style.display === "contents") continue;
            const isControl = holder === el.closest("button:not(.term), .button, label, .badge");
            // Words for screen readers alone are kept in a box of one pixel.
            if (box.width <= 1 && style.position === "absolute") return false;
            const hides = (overflow) => isControl || /hidden|clip/.test(overflow);
            if ((hides(style.overflowX) || holder === scope)
                && (left < box.left - 1 || right > box.right + 1)) return true;
            canScroll ||= /auto|scroll/.test(style.overflowY);
            if (hides(style.overflowY) && !canScroll
                && (top + slack < box.top || bottom - slack > box.bottom)) return true;
            if (holder === scope || style.position === "fixed") return false;
        }
    }
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const el = text.parentElement;
        if (el.closest("noscript, #old-browser, [translate=no], textarea")) continue;
        checkLanguage(text.data);
        const isSeen = el.checkVisibility({ visibilityProperty: true });
        if (!isSeen || el.closest("svg, .unseen")) continue;
        for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const [box, ...rest] = [...range.getClientRects()].filter((each) => each.width);
            if (rest.length) faults.add(`"${word}" is broken, in ${el.className || el.tagName}`);
            else if (box && isClipped(el, box))
                faults.add(`"${word}" is clipped, in ${el.className || el.tagName}`);
        }
    }
    return [...faults];
}""".replace("REDRAWN", REDRAWN)


def padded(english):
    """Of text, or of a pattern with no letter that is not text."""
    if isinstance(english, re.Pattern):
        return re.compile(padded(english.pattern))
    doubled = re.sub("(?i)[aeiouy]", lambda v: f"{v[0]}\u0301{v[0].lower()}\u0301", english)
    return unicodedata.normalize("NFC", doubled)


class PaddedVisitor(Visitor):
    """On the narrowest phone. A test names controls and texts in English."""

    def __init__(self, browser, url, **options):
        super().__init__(browser, url, "narrow", locale="en-XA", offline_copy=False, **options)

    def button(self, name):
        return super().button(padded(name))

    def sees(self, text):
        super().sees(padded(text))

    def inspect(self, name):
        if name in self._inspected:
            return
        self._inspected.add(name)
        self.wait_for_a_page()
        self.problems += [f"{name}: {fault}" for fault in self.page.evaluate(FAULTS, _NAMES)]
        if SCREENSHOTS:
            is_page = not self.page.locator("dialog").count()
            path = Path(SCREENSHOTS) / f"padded-{name}.png"
            self.page.screenshot(path=path, full_page=is_page, animations="disabled")
