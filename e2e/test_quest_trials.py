"""Monad Quest beside the campaign's path: medals, the daily trial, a run through a world, and the story."""

import re

from playwright.sync_api import expect

from e2e.axe import assert_accessible
from e2e.player import alert, button, status
from e2e.quest_player import FakeDisplay, await_start, fastest, open_map_with, results, store, stored, time_text, timer
from pygames.quest import calls
from pygames.quest.campaign import FINALE, WORLDS
from pygames.quest.medals import gold_run

# The trial of this date is 1-3, which a newcomer has not opened.
DATE = "2027-01-10"
MEADOW = WORLDS[0]
FIRST = MEADOW.levels[0]


def link(page, name):
    return page.get_by_role("link", name=re.compile(name))


def small_phone(new_device):
    """It has few pixels to draw for each tick."""
    return new_device(viewport={"width": 320, "height": 480})


def finish(page, level_id, title="Level complete"):
    display = FakeDisplay(page)
    display.play(fastest(level_id))
    return display.results(title)


def test_a_newcomer_plays_the_daily_trial_and_its_time_is_kept(new_device):
    page = small_phone(new_device)
    page.goto(f"./#/quest/daily/{DATE}")
    await_start(page)
    expect(page.get_by_role("heading", name="1-3 Spring Fever")).to_be_visible()
    expect(page.get_by_text("Time trial of January 10, 2027")).to_be_visible()
    panel, time = finish(page, "spring-fever"), time_text(len(fastest("spring-fever")))
    expect(panel).to_contain_text("counts only for the trial")
    expect(link(panel, "Daily challenge")).to_have_attribute("href", f"#/puzzles/daily/{DATE}")
    assert_accessible(page)
    page.reload()
    expect(page.get_by_text(f"Your best in this trial: {time}")).to_be_visible()
    assert stored(page, "quest:progress") == []
    page.goto("./#/quest/daily/2027-02-30")
    expect(alert(page)).to_contain_text("is no date")


def test_the_first_step_ends_the_opening_which_is_shown_once(new_device):
    page = small_phone(new_device)
    page.goto("./#/quest/play")
    expect(page.get_by_role("img", name="The Monad shines")).to_be_visible()
    await_start(page)
    page.keyboard.press("ArrowRight")
    expect(button(page, "Skip")).to_be_hidden()
    expect(timer(page)).not_to_have_text(time_text(0))
    page.reload()
    await_start(page)
    assert not button(page, "Skip").count()


def test_the_gold_ghost_is_raced_with_ghosts_off_and_the_medal_goes_on_the_map(new_device):
    page, time = small_phone(new_device), time_text(len(fastest(FIRST)))
    open_map_with(page, dict.fromkeys(MEADOW.levels[:3], "bronze"))
    link(page, "^1-1 .* Bronze$").click()
    button(page, "Pause").click()
    button(page, "Ghost").click()
    link(page, "Race the gold ghost").click()
    expect(page.get_by_text(f"Race the gold ghost: {time}")).to_be_visible()
    panel = finish(page, FIRST)
    expect(panel).to_contain_text("New medal: Gold!Tied with the ghost.")
    expect(link(panel, "Next level")).to_have_attribute("href", f"#/quest/play/{MEADOW.levels[1]}")
    assert_accessible(page)
    link(panel, "Race your best time").click()
    expect(page.get_by_text(f"Time to beat: {time}")).to_be_visible()

    page.goto(calls.run_link(run=gold_run(MEADOW.levels[-1]), base_url="./"))
    expect(page.get_by_text("Race the ghost")).to_be_visible()
    expect(page.get_by_text("the time and gems will not count")).to_be_visible()
    page.goto("./#/quest")
    page.reload()
    expect(page.get_by_role("listitem").filter(has=link(page, "^1-1 .* Gold$"))).to_contain_text(time)
    assert_accessible(page)


def test_a_world_run_goes_on_one_clock_and_compares_its_splits_with_the_best(new_device):
    page, ticks = small_phone(new_device), len(fastest(FIRST))
    page.goto("./#/quest/run/meadow")
    expect(alert(page)).to_contain_text("Finish each level")
    open_map_with(page, dict.fromkeys(MEADOW.levels))
    store(page, "world-run/meadow", calls.add_world_run(world="meadow", stored=None, ticks=[ticks + 90] * 6))
    page.reload()
    link(page, f"^World run.* {time_text(6 * (ticks + 90))}").click()
    await_start(page)
    splits = finish(page, FIRST, "World run")
    expect(splits.get_by_role("row").nth(1).get_by_role("cell")).to_have_text(
        [time_text(ticks), "\N{MINUS SIGN}0:01.50"]
    )
    expect(splits).to_contain_text("New medal: Gold!")
    assert_accessible(page)
    button(page, "Next level").click()
    expect(page.get_by_text(f"level 2 of 6. Split to beat: {time_text(2 * (ticks + 90))}")).to_be_visible()
    expect(timer(page)).to_have_text(time_text(ticks))

    page.reload()
    expect(page.get_by_text("level 2 of 6")).to_be_visible()
    FakeDisplay(page).play(["D"] * 30)
    page.reload()
    expect(page.get_by_text("This level begins anew, and the clock goes on.")).to_be_visible()
    expect(timer(page)).to_have_text(time_text(ticks + 30))
    second = time_text(ticks + 30 + len(fastest(MEADOW.levels[1])))
    expect(finish(page, MEADOW.levels[1], "World run").get_by_role("row").nth(2)).to_contain_text(second)
    button(page, "Restart the world").click()
    expect(page.get_by_text("level 1 of 6")).to_be_visible()
    page.reload()
    expect(page.get_by_text("level 1 of 6")).to_be_visible()


def test_a_remix_says_what_opens_it_and_the_medal_that_does_says_so(new_device):
    page = small_phone(new_device)
    open_map_with(page, {FIRST: None} | dict.fromkeys(MEADOW.levels[1:3], "bronze"))
    expect(page.get_by_role("button", name="1-A ")).to_contain_text("Win 1 more medal in this world.")
    link(page, "^1-1 ").click()
    await_start(page)
    expect(finish(page, FIRST)).to_contain_text("A remix has opened")
    page.goto("./#/quest")
    page.reload()
    expect(page.get_by_role("button", name="1-B ")).to_contain_text("silver or gold in 3 more levels")
    link(page, "^1-A ").click()
    expect(page.get_by_role("heading", name="1-A ")).to_be_visible()


def test_the_finale_leads_to_the_ending_which_the_map_then_keeps(new_device):
    page = small_phone(new_device)
    open_map_with(page, dict.fromkeys(level for world in WORLDS for level in world.levels))
    # Far below the screen's edge, it is there for a keyboard to reach.
    expect(link(page, "^4-6 ")).to_be_attached()
    expect(link(page, "Watch the opening")).to_be_visible()
    expect(link(page, "Watch the ending")).to_be_hidden()
    link(page, "^Play ∞").click()
    await_start(page)
    display = FakeDisplay(page)
    display.play(fastest(FINALE))
    expect(status(page)).to_contain_text("Finished")
    display.show(12, hertz=10)
    expect(page.get_by_role("img", name="The fox runs home")).to_be_visible()
    expect(button(page, "Skip")).to_be_focused()
    page.keyboard.press("Enter")
    expect(results(page, "The quest is complete")).to_contain_text("The fox is home")
    page.goto("./#/quest")
    page.reload()
    link(page, "Watch the ending").click()
    expect(page.get_by_role("img", name="The fox runs home")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    page.wait_for_url("**/#/quest")
