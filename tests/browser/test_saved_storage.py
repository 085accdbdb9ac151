"""What a release left in a browser, or in a backup, must keep working."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect
from support.site import on_the_site

from browser.test_score_pad import expect_scores
from browser.test_site import restore

RELEASE = Path(__file__).parents[1] / "release"
FILL_INDEXED_DB = """({ version, stores }) => new Promise((resolve) => {
    const opening = indexedDB.open("ginrummy", version);
    opening.onupgradeneeded = () => {
        for (const [name, { keyPath, indexes, rows }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, { keyPath });
            for (const index of Object.entries(indexes)) store.createIndex(...index);
            for (const [key, value] of rows) store.add(value, keyPath ? undefined : key);
        }
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""


def saved(name):
    return json.loads((RELEASE / name).read_text(encoding="utf-8"))


def fill_storage(me, name):
    """From a page of the site that runs none of our code."""
    blank = '<link rel="icon" href="data:,">'
    me.context.route("**/blank", lambda route: route.fulfill(body=blank, content_type="text/html"))
    me.goto("/blank")
    me.page.evaluate(
        "(saved) => Object.entries(saved).forEach(([k, v]) => localStorage[k] = JSON.stringify(v))",
        saved(name),
    )


def expect_all_once(me):
    me.follow("/history")
    # Eight were listed, of which two were doubles.
    expect(me.page.locator(".past-games a")).to_have_count(6)
    me.follow("/daily?day=2026-03-02")
    me.sees("−39")
    me.follow("/learn")
    me.sees("Step 4 of")
    me.follow("/friends")
    me.press("Play in a group of computer players")
    expect(me.page.get_by_label("Your name")).to_have_value("Zoë")


@on_the_site
def test_the_static_sites_storage_opens_whole_and_no_longer_needs_the_browsers_keys(visit):
    me, was = visit(None), saved("database-3.json")
    fill_storage(me, "storage-2.json")
    me.page.evaluate(FILL_INDEXED_DB, saved("indexeddb-2.json"))
    me.goto(f"/t/#{was['tables']['in play']}")
    expect(me.page.locator(".hand .card")).to_have_count(11)
    assert sorted(me.cards()) == was["siteHand"]
    me.page.wait_for_function("() => localStorage['ginrummy:1:lesson:basics'].includes('rank')")
    assert not any(":pad:" in key for key in me.page.evaluate("Object.keys(localStorage)"))
    me.page.evaluate("localStorage.clear()")
    me.goto("/score")
    expect_scores(me, 23, 59)
    expect_all_once(me)


@on_the_site
def test_a_backup_of_version_1_opens_whole_even_with_its_keys_sorted(visit):
    me = visit(None)
    fill_storage(me, "storage-2.json")
    me.goto("/device")
    backup = saved("backup-1.json")
    restore(me, json.dumps(backup, sort_keys=True, indent=1).encode())
    me.sees(re.compile("1 score pad was already here. Your progress and settings are back"))
    expect(me.page.get_by_role("alert")).to_have_count(0)
    me.follow("/score")
    expect_scores(me, 23, 59)
    expect_all_once(me)


def test_saved_progress_and_settings_are_read(visit):
    me = visit(None)
    fill_storage(me, "storage-1.json")
    me.page.goto("/learn")
    me.sees("Now discard")
    expect(me.page.locator(".four-colours")).to_have_count(1)
    me.follow("/lessons")
    me.sees("1 of 10 finished")
    me.follow("/puzzles")
    expect(me.page.get_by_label("Hard")).to_be_checked()
    expect(me.page.get_by_role("link", name="The end of the round")).to_contain_text("1 of")
    me.follow("/friends")
    expect(me.page.get_by_label("Your name")).to_have_value("Zoë")
    expect(me.page.get_by_label("Chouette")).to_be_checked()
    me.follow("/play")
    expect(me.page.get_by_label("Penny")).to_be_checked()
    me.sees("Oklahoma rules · To 200")
