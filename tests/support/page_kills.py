"""Killing the static site's page in mid-play, and seeing what a new page finds."""

from contextlib import suppress

from playwright.sync_api import Error

# Plays flat out, and says each position that it has shown. It never takes from the pile.
PLAY = """() => {
    const press = (css) => document.querySelector(css)?.click();
    const can = (name) => `.action-${name}[aria-disabled=false]`;
    const felt = () => document.querySelector(".felt")?.dataset.position;
    let told;
    window.positions = 0;
    const tell = () =>
        felt() && felt() !== told && ++positions && console.info("shown", (told = felt()));
    new MutationObserver(tell).observe(document.body, { subtree: true, attributes: true });
    const steps = [
        "dialog[open] .primary", ".actions.free .primary", can("done"), can("pass"), can("draw"),
        can("discard"), ".hand .card",
    ];
    setInterval(() => press(steps.find((css) => document.querySelector(css)) ?? "none"), 5);
}"""


def _position(text):
    """The round's number, and the count of its moves."""
    return tuple(map(int, text.removeprefix("shown ").split()[1:3]))


def kill_repeatedly(me, times, chance):
    """For each kill, the last position that was shown, and the first one shown afterwards."""
    me.page.add_init_script(
        """localStorage['ginrummy:1:new-game'] = '{"changes":{"target":1000}}'"""
    )
    me.goto("/play")
    me.press("Deal the cards")
    me.page.locator(".felt[data-position]").wait_for()
    address, found, shown = me.page.url, [], []

    def note(message):
        if message.text.startswith("shown "):
            shown.append(_position(message.text))

    me.context.on("console", note)
    for _ in range(times):
        me.page.evaluate(PLAY)
        me.page.wait_for_function("(count) => positions >= count", arg=chance.randint(4, 24))
        doomed = me.page
        # The renderer's process ends at once, with its worker and with no chance to tidy up.
        with suppress(Error), doomed.expect_event("crash"):
            doomed.goto("chrome://crash")
        doomed.close()
        me.new_tab(address)
        felt = me.page.locator(".felt[data-position]")
        found.append((shown[-1], _position(felt.get_attribute("data-position"))))
    return found
