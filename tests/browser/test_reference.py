"""The rules reference: on its page, and from a table."""

from playwright.sync_api import expect

from longtable import shelf
from tests.browser.visitor import PHONE


def holding(game, word, source=None):
    cards = shelf.find(game).all_cards.values()
    found = [card for card in cards if word in f"{card.title} {card.text} {card.section}".lower()]
    return [card for card in found if source in (None, card.source)]


def test_a_search_counts_its_matches_and_keeps_the_book_apart_from_house_rulings(visitor):
    me = visitor(PHONE)
    page, cards = me.page, me.page.locator("#rule-list .card")
    page.goto("/rules/anglerre")
    expect(page.get_by_role("status")).to_have_text(f"{len(holding('anglerre', ''))} rules")
    expect(page.locator("#rule-list h2")).to_have_text(["From the book", "House rulings", "Longtable's own"])
    expect(cards).to_have_count(0)
    page.locator("summary").first.click()
    expect(cards).to_have_count(int(page.locator("summary small").first.inner_text()))

    page.get_by_role("searchbox").fill("ASPECT")
    expect(page.get_by_role("status")).to_contain_text(f"{len(holding('anglerre', 'aspect'))} rules match")
    expect(cards.first.locator("h3 mark")).to_contain_text("spect")
    book = page.locator("#rule-list section", has_text="From the book")
    book.get_by_role("button", name="Show").last.click()
    expect(book.locator(".card:not(.ruling)")).to_have_count(len(holding("anglerre", "aspect", "book")))

    page.get_by_role("radio", name="House rulings").check()
    rulings = holding("anglerre", "aspect", "house ruling")
    expect(page.get_by_role("status")).to_contain_text(f"{len(rulings)} rules match")
    expect(page.locator("#rule-list .card:not(.ruling)")).to_have_count(0)
    assert me.faults() == []
    page.get_by_role("searchbox").fill("(zzz\\")
    expect(page.get_by_role("status")).to_have_text("0 rules match “(zzz\\”")

    page.goto("/rules/blood-red-sands#BRS-092")
    expect(cards.locator("h3")).to_have_text(["Triggering a Clash"])


def test_the_rules_are_searched_from_a_table(visitor):
    me = visitor(PHONE)
    me.sit("me", "bot")
    me.click("Help")
    me.click("Search the rules")
    me.page.keyboard.type("flinch")
    expect(me.page.locator("dialog[open] .card")).to_have_count(len(holding("blood-red-sands", "flinch")))
    assert me.faults() == []
    me.click("Close")
    me.follow_hint()
