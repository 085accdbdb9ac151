"""Pages in other languages than English."""

from playwright.sync_api import expect

# As Chrome does it: each text gives way to a <font>, and so does any that comes later.
TRANSLATE = """() => {
    function translate() {
        const texts = document.createTreeWalker(app, NodeFilter.SHOW_TEXT), found = [];
        while (texts.nextNode()) found.push(texts.currentNode);
        for (const text of found.filter((each) => !each.parentElement.closest("font, svg"))) {
            const font = document.createElement("font");
            font.textContent = text.data.toUpperCase();
            text.before(font);
            text.remove();
        }
    }
    translate();
    const changes = { childList: true, subtree: true };
    new MutationObserver(() => setTimeout(translate)).observe(app, changes);
}"""


def test_a_page_that_the_browser_translates_keeps_up_with_the_game(visit):
    me = visit("/play")
    me.press("Deal the cards")
    me.play_until("discard")
    me.page.evaluate(TRANSLATE)
    before = me.page.locator(".score-bar").text_content()
    me.skip_round()
    translated = me.page
    me.new_tab(me.page.url)
    assert me.next_move() == "between"
    assert me.page.locator(".score-bar").text_content().upper() != before
    for part in (".score-bar", ".showdown", ".actions"):
        wanted = me.page.locator(part).text_content()
        expect(translated.locator(part)).to_have_text(wanted, ignore_case=True)
