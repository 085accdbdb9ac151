"""A page that was opened before its server was updated."""

from playwright.sync_api import expect

from ginrummy.server.site import API

# At addresses that match `old`, the page speaks as one that was built for other types.
AS_AN_OLD_PAGE = """(api) => {
    window.aged = 0;
    const age = (url) => (window.old?.test(url) && ++aged ? url.replace(api, "/api/0") : url);
    const realFetch = fetch;
    window.fetch = (url, options) => realFetch(age(url), options);
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(age(url));
            window.socket = this;
        }
    };
}"""


def open_page(visit, path):
    me = visit(None)
    me.context.add_init_script(f"({AS_AN_OLD_PAGE})('{API}')")
    me.take_clock()
    me.goto(path)
    return me


def reload_as_told(me, name):
    """Until then, the page asks for nothing more."""
    expect(me.page.get_by_role("dialog", name="This site has been updated")).to_be_visible()
    asked = me.page.evaluate("aged")
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    me.context.clock.run_for(60_000)
    assert me.page.evaluate("aged") == asked
    me.inspect(name)
    with me.page.expect_event("load"):
        me.press("Reload")


def test_a_refused_call_offers_to_reload(visit):
    me = open_page(visit, "/rules")
    me.excuse("status of 410")
    me.page.evaluate("addEventListener('click', () => (window.old = /./), true)")
    me.press("Puzzles")
    reload_as_told(me, "updated")
    me.sees("Practise")


def test_a_game_goes_on_after_the_reload(visit):
    me = open_page(visit, "/play")
    me.press("Deal the cards")
    me.play_until("discard")
    hand = me.cards()
    me.page.evaluate("window.old = /^ws/; socket.close()")
    reload_as_told(me, "updated-in-play")
    assert me.next_move() == "discard"
    assert me.cards() == hand
    me.make_move("discard")
