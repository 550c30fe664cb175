"""A whole game with no mouse, from the lobby on."""

from playwright.sync_api import expect

MOST_KEYS = 40
_HAS_FOCUS = "(selector) => document.activeElement.matches(selector)"


def reach(me, selector, key="Tab"):
    """Press a key until the focus is on something."""
    for _ in range(MOST_KEYS):
        if me.page.evaluate(_HAS_FOCUS, selector):
            return
        me.page.keyboard.press(key)
    raise AssertionError(f"{key} does not lead to {selector}. {me.page.locator('#bar').inner_text()}")


def test_a_game_is_played_from_the_lobby_to_its_end_by_keyboard_alone(visitor):
    me = visitor(coached=True)
    page, press = me.page, me.page.keyboard.press

    def seeded(route):
        route.continue_(post_data=route.request.post_data_json | {"seed": 1, "pace": 0})

    page.route("**/api/tables", seeded, times=1)
    page.goto("/")
    reach(me, "#sky-and-sea .go")
    with page.expect_navigation():
        press("Enter")
    me.await_turn()
    expect(page.locator("#coach h2")).to_be_visible()
    reach(me, "#coach .link:last-child", "Shift+Tab")
    press("Enter")
    expect(page.locator("#coach h2")).to_have_count(0)

    on_the_board = 0
    while not me.is_over:
        assert page.evaluate(_HAS_FOCUS, "main [data-piece], #answers .go"), me.asked
        if page.evaluate(_HAS_FOCUS, "main *"):
            on_the_board += 1
            assert page.evaluate("!document.querySelector('#keys').hidden")
            press("Escape")
        reach(me, "[data-key=hint]", "Shift+Tab")
        press("Enter")
        me.until("#bar:not([aria-busy]) #says b")
        me.until("#answers .go:not([aria-disabled=true])")
        assert page.evaluate(_HAS_FOCUS, "#answers .go"), "After a hint, Enter makes the move."
        prompt = page.evaluate("document.querySelector('#bar').dataset.prompt")
        press("Enter")
        me.until(f'#bar.yours:not([data-prompt="{prompt}"], [aria-busy])')

    assert on_the_board > 0
    expect(me.label).to_contain_text("win the battle")
    expect(me.go).to_be_focused()
    page.reload()
    me.await_turn()
    for key in ("Tab", "Enter"):  # Skip to your move
        press(key)
    expect(me.go).to_be_focused()
