"""The screens that the table must fit, and what fitting means."""

from pathlib import Path

from support.visitor import REDRAWN, SCREENSHOTS, SURVEY

# What is left for the page with the browser's own bars showing.
SIZES = [
    (320, 568),
    (375, 553),
    (390, 664),
    (667, 331),
    (844, 340),
    (768, 954),
    (1024, 698),
    (1280, 720),
    (1920, 1080),
]
# The tightest of each of the four layouts. A phase that is not among the fullest gets only these.
TIGHTEST = [(320, 568), (667, 331), (768, 954), (1024, 698)]
# The smallest phone in use. Here a dialog's body or a hint may scroll, if it shows that it does.
SHORTEST = [(320, 454)]
# In the fullest phases. Else a screen gets the deck that it has by default: large print on a phone.
_WITH_BOTH_DECKS = [(320, 568), (1024, 698)]
_SCANNED_AS = {(320, 568): "phone", (1024, 698): "desktop", (1280, 720): "desktop"}

# Everything that is wrong with the screen as it stands. With a dialog open, only that is judged.
FAULTS = r"""async () => {
    await (REDRAWN)();
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const faults = [];
    const report = (fault, el) =>
        faults.push(`${fault}: ${(el.ariaLabel || el.textContent || el.className).slice(0, 40)}`);
    const all = (css) => [...scope.querySelectorAll(css)].filter(
        (el) => el.checkVisibility() && !el.closest(".unseen"));
    // Lists that grow without limit may scroll, and a footnote under an arrow. Nothing else may.
    const isShortest = innerWidth < innerHeight && innerHeight < 500;
    const isListed = (el) =>
        el.closest(".game-panel section, .details, .step-list, dialog:has(.switch)")
        ?? el.closest("[data-more] .quiet")
        ?? (isShortest && el.closest("dialog, .prompt[data-more]"));
    const shows = (el, x, y) => el.contains(document.elementFromPoint(x, y));

    for (const el of [document.documentElement, ...all(".felt, .side"), scope]) {
        const isBehind = el === document.documentElement && scope.matches("dialog");
        const mayScroll = isBehind || isListed(el)
            || el.matches(".side:has(.step-list)") && innerWidth >= 900;
        if (el.scrollWidth > el.clientWidth) report("scrolls sideways", el);
        if (el.scrollHeight > el.clientHeight + 1 && !mayScroll) report("scrolls", el);
    }

    for (const el of [scope, ...all(".prompt, .side.paper")].filter((el) => el !== document.body))
        if (el.scrollHeight - el.scrollTop > el.clientHeight + 8 && !el.matches("[data-more]"))
            report("does not show that it scrolls", el);
    if (scope.matches("dialog")) {
        const { scrollTop, scrollHeight } = scope;
        for (const top of [0, scrollHeight, scrollTop]) {
            scope.scrollTop = top;
            for (const el of all(".dialog-title > *, .primary, .row:has(> .primary) > *")) {
                const { x, y, width, height } = el.getBoundingClientRect();
                if (![y + 2, y + height - 2].every((edge) => shows(el, x + width / 2, edge)))
                    report("scrolls out of view", el);
            }
        }
    }

    // A word that explains itself is as tall as its line, as a link in a sentence is.
    for (const el of all("button:not(.term), a, summary")) {
        const { x, y, width, height } = el.getBoundingClientRect();
        if (Math.min(width, height) < 43.9) report("under 44 px", el);
        if (isListed(el)) continue;
        const middle = el.matches(".hand .card") ? x + 22 : x + width / 2;
        const spots = [[-21, 0], [21, 0], [0, -21], [0, 21]];
        if (x < 0 || y < 0 || x + width > innerWidth + 0.5 || y + height > innerHeight + 0.5)
            report("off the screen", el);
        else if (!spots.every(([dx, dy]) => shows(el, middle + dx, y + height / 2 + dy)))
            report("covered", el);
    }

    for (const part of all(".face .index, .face .art")) {
        const card = part.closest(".card");
        if (card.matches(".pile .card:has(~ .card), .laurels *") || isListed(card)) continue;
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const isWhole = [left + 1, right - 1].every((x) => shows(card, x, (top + bottom) / 2));
        if (!isWhole || right > card.getBoundingClientRect().right + 0.5)
            report(`${part.classList[0]} hidden`, card);
    }

    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), range = new Range();
    for (let text; (text = texts.nextNode()); ) {
        const el = text.parentElement;
        if (el.closest("svg, .unseen, noscript") || !el.checkVisibility()) continue;
        for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const [box, ...rest] = [...range.getClientRects()].filter((each) => each.width);
            if (!box) continue;
            if (rest.length) report(`"${word}" is broken`, el);
            if (isListed(el) || el.closest(".plate, .badge")) continue;
            const holder = el.closest("button:not(.term), .prompt, .sum, .player")
                ?? el.closest("p, li, dialog");
            const isClear = [box.left + 1, box.right - 1].every((x) => {
                const top = document.elementFromPoint(x, box.y + box.height / 2);
                return holder ? holder.contains(top) : top && !top.closest(".card");
            });
            if (!isClear) report(`"${word}" is cut or covered`, el);
        }
    }
    return faults;
}""".replace("REDRAWN", REDRAWN)
# As if it were changed in another tab, which leaves this one's dialogs as they are.
SET_DECK = """(deck) => {
    const settings = JSON.parse(localStorage["ginrummy:1:settings"]);
    if (settings.deck === deck) return;
    localStorage["ginrummy:1:settings"] = JSON.stringify({ ...settings, deck });
    dispatchEvent(new StorageEvent("storage", { key: "ginrummy:1:settings" }));
}"""


def _decks_for(size, is_fullest):
    """The one that this size has by default comes first."""
    decks = ["large", "classic"] if min(size) < 600 else ["classic", "large"]
    return decks if is_fullest and size in _WITH_BOTH_DECKS else decks[:1]


def check_fit(me, name, sizes=TIGHTEST):
    """Resize the page through these screens, and note what does not fit."""
    me.wait_for_a_page()
    page, usual = me.page, me.page.viewport_size
    # A change of size or deck is slow, and from small to large there are fewest.
    sizes, is_fullest = sorted(sizes, key=min), set(SIZES) <= set(sizes)
    cases = [(size, deck) for size in sizes for deck in _decks_for(size, is_fullest)]
    for (width, height), deck in cases:
        page.evaluate(SET_DECK, deck)
        if page.viewport_size != {"width": width, "height": height}:
            page.set_viewport_size({"width": width, "height": height})
        place = f"{name}-{width}x{height}-{deck}"
        me.problems += [f"{place}: {fault}" for fault in page.evaluate(FAULTS)]
        if SCREENSHOTS:
            page.screenshot(path=Path(SCREENSHOTS) / f"{place}.png", scale="css")
        if device := _SCANNED_AS.get((width, height)):
            me.scan_if_new(place, device, page.evaluate(SURVEY)[1])
    page.evaluate(SET_DECK, "large")
    me.resize(usual)
