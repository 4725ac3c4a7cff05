"""Monad Quest beside the campaign's path: the daily trial, a run through a world, and the story."""

from playwright.sync_api import expect

from e2e.axe import assert_accessible
from e2e.player import alert, button
from e2e.quest_player import FakeDisplay, await_start, stored, time_text
from pygames import quest

# The trial of this date is 1-3, which a newcomer has not opened.
DATE = "2027-01-10"


def test_a_newcomer_plays_the_daily_trial_and_its_time_is_kept(new_device):
    page = new_device()
    page.goto(f"./#/quest/daily/{DATE}")
    await_start(page)
    expect(page.get_by_role("heading", name="1-3 Spring Fever")).to_be_visible()
    expect(page.get_by_text("Time trial of January 10, 2027")).to_be_visible()
    keys, display = quest.solution("spring-fever"), FakeDisplay(page)
    display.play(keys)
    results, time = display.results(), time_text(len(keys))
    expect(results).to_contain_text("counts only for the trial")
    expect(results.get_by_role("link", name="Daily challenge")).to_have_attribute("href", f"#/puzzles/daily/{DATE}")
    assert_accessible(page)
    page.reload()
    expect(page.get_by_text(f"Your best in this trial: {time}")).to_be_visible()
    assert stored(page, "quest:progress") == []
    page.goto("./#/quest/daily/2027-02-30")
    expect(alert(page)).to_contain_text("is no date")

    page.goto("./#/quest/play")
    expect(page.get_by_role("img", name="The Monad shines")).to_be_visible()
    await_start(page)
    page.keyboard.press("ArrowRight")
    expect(button(page, "Skip")).to_be_hidden()
    expect(button(page, "Pause")).to_be_visible()
