"""Each way to practise, finished in a real browser and checked by the independent count."""

import re
from datetime import date, datetime

import msgspec
import pytest
from playwright.sync_api import expect

from miroir.decks.daily import daily_card
from miroir.puzzles.course import chapters
from miroir.puzzles.solving import solve
from tests import oracle
from tests.browser.devices import on_lan, views
from tests.browser.practising import answer, press, start_sprint
from tests.browser.puzzling import give, open_puzzle, place, right_answer


def balls_on(card):
    return len(re.findall("[RBGY]", card))


def standing(device):
    return device.page.locator(".puzzle-progress > *")


@pytest.mark.before_python
def test_cards_get_harder_with_success_and_easier_after_a_miss(edition, device):
    device.open(f"{edition.url}#practise/endless/best/auto")
    cards = []
    for rank in (0, 0, 1):
        cards.append(device.card)
        ranked = views(device.card)
        answer(device, *ranked[rank])
        expect(device.prompt).to_contain_text(f"{oracle.points(cards[-1], *ranked[rank])} point")
        if rank:
            press(device, "puzzle.show")
        press(device, "next")
        device.number(1).wait_for()
    assert [balls_on(card) for card in (*cards, device.card)] == [6, 6, 7, 6]
    assert len(set(cards)) == 3
    expect(standing(device)).to_have_text(["Level 1", "2 solved"])


def test_hints_come_in_steps_and_outlast_a_reload_and_a_visit_to_explore(site, device):
    device.page.route("**/api/cards*", lambda route: route.abort(), times=1)
    device.open(f"{site.url}#practise/endless/best/auto")
    expect(device.prompt).to_contain_text("cannot be reached")
    device.press(device.button("Try again"))
    card = device.card
    line, facing = views(card)[0]
    first = line - (line - 1) % 3
    points = oracle.points(card, line, facing)
    for hint in (f"makes {points} point", f"lines {first}, {first + 1}", f"touch line {line},"):
        # A double tap is one request.
        device.button("Hint").dblclick()
        expect(device.prompt).to_contain_text(hint)
        device.page.reload()
        expect(device.prompt).to_contain_text(hint)
    expect(device.button("Hint")).to_be_disabled()
    answer(device, line, facing)
    device.press(device.link("Explore"))
    device.page.wait_for_url(f"**#explore/{card.replace('/', '-')}/{line}/{facing}")
    device.page.go_back()
    expect(device.prompt).to_contain_text("No mirror makes more")


@pytest.mark.before_python
def test_a_sprint_lasts_three_minutes_whatever_the_wall_clock_and_keeps_the_best(edition, device):
    jump = start_sprint(device, edition.url)
    device.page.evaluate("""() => {
        const Real = Date;
        window.Date = class extends Real {
            constructor() { super(Date.now()); }
            static now() { return Real.now() + 3600000; }
        };
    }""")
    for _ in range(2):
        answer(device, *views(device.card)[0])
        device.number(1).wait_for()
    assert balls_on(device.card) == 7
    answer(device, *views(device.card)[1])
    jump(120)
    expect(device.page.get_by_role("timer")).to_have_text(re.compile(r"^0:\d\d"))
    jump(60)
    expect(device.title).to_have_text("Your best score!")
    expect(device.page.get_by_text("2 of 3 right")).to_be_visible()
    device.page.get_by_role("button", name="Try puzzle 3").press("Enter")
    expect(device.prompt).to_contain_text("Not yet")
    device.page.go_back()
    press(device, "over.again")
    expect(standing(device)).to_have_text(["0 solved", "Best: 2"])
    for _ in range(2):
        answer(device, *views(device.card)[0])
        device.number(1).wait_for()
    answer(device, *views(device.card)[1])
    jump(180)
    expect(device.page.get_by_text("2 of 3 right")).to_be_visible()
    expect(device.title).not_to_have_text("Your best score!")


def test_try_again_takes_the_refused_line_away_and_a_lesson_leaves_the_balls(site, device):
    device.open(f"{site.url}#practise/course/1")
    give(device, {"kind": "axes"}, [{"line": 11}])
    press(device, "puzzle.retry")
    solve_in_course(device, 1)
    expect(device.title).to_have_text("Puzzle 2")

    puzzle = msgspec.to_builtins(solve(chapters()[1].puzzles[0]))
    device.open(f"{site.url}#practise/course/13")
    device.press(place(device, puzzle, puzzle["answer"][0]))
    press(device, "course.lesson")
    expect(device.page.locator(".course-lesson")).to_be_visible()
    device.page.go_back()
    expect(device.title).to_have_text("Puzzle 13")
    press(device, "course.lesson")
    press(device, "next")
    press(device, "course.yourTurn")
    expect(device.page.locator(".puzzle-own")).to_have_count(1)
    device.page.reload()
    expect(device.page.locator(".puzzle-own")).to_have_count(1)
    device.open(f"{site.url}#practise/chapter/1")
    expect(device.link("Puzzle 1,")).to_have_accessible_name(re.compile("Stars: 2 of 3"))


def solve_in_course(device, number):
    chapter, nth = divmod(number - 1, 12)
    puzzle = msgspec.to_builtins(solve(chapters()[chapter].puzzles[nth]))
    expect(device.title).to_have_text(f"Puzzle {number}")
    give(device, puzzle, right_answer(puzzle))
    device.press(device.button("Next"))


@pytest.mark.before_python
def test_the_course_leads_from_its_first_lesson_to_the_crown(edition, device):
    stars = dict.fromkeys(map(str, range(2, 120)), 3)
    device.context.add_init_script(
        f"""localStorage["miroir.practice.course"] ??= JSON.stringify({{stars: {stars}}})"""
    )
    device.open(f"{edition.url}#practise/lesson/1")
    expect(device.prompt).to_contain_text("The figure is symmetrical")
    for name in ("Next", "Next", "My turn!"):
        device.button(name).press("Enter")
    expect(device.page.get_by_role("button", name=re.compile(r"^Line \d"))).to_have_count(2)
    give(device, {"kind": "axes"}, [{"line": 11}])
    device.button("Show me").press("Enter")
    device.press(device.link("Back"))
    device.open(f"{edition.url}#practise/course/1")
    solve_in_course(device, 1)
    device.open(f"{edition.url}#practise")
    expect(device.link("Carry on")).to_contain_text("Puzzle 120")
    device.open(f"{edition.url}#practise/course/121")
    expect(device.page.get_by_role("alert")).to_contain_text("from 1 to 120")
    solve_in_course(device.open(f"{edition.url}#practise/course/120"), 120)
    device.button("Carry on").press("Enter")
    expect(device.page.get_by_text("The crown is yours!")).to_be_visible()
    expect(device.page.get_by_role("img", name="Stars: 358 of 360")).to_be_visible()


def test_stars_from_placing_images_count_in_the_endless_puzzles(site, device):
    device.context.add_init_script(
        """localStorage["miroir.practice.image"] = '{"stars":[3,3,1]}'"""
    )
    made = []

    def note(route):
        response = route.fetch()
        made.extend(response.json()["puzzles"])
        route.fulfill(response=response)

    device.page.route("**/api/puzzles", note)
    card = device.open(f"{site.url}#practise/endless/image/auto").card
    puzzle = made[0]
    assert (puzzle["card"], puzzle["kind"], puzzle["level"]) == (card, "image", 3)
    expect(standing(device)).to_have_text(["Level 3", "7 solved"])
    give(device, puzzle, puzzle["answer"])
    expect(standing(device)).to_have_text(["Level 3", "8 solved"])


def test_the_daily_card_follows_the_local_date_and_has_one_result_a_day(edition, new_device):
    device = new_device(timezone_id="Pacific/Auckland")
    page = device.page
    page.clock.set_fixed_time(datetime.fromisoformat("2027-04-04T00:30+13:00"))
    device.open(f"{on_lan(edition.url)}#practise/daily")
    assert device.card == daily_card(date(2027, 4, 4)).code
    best, second = views(device.card)[:2]
    points = oracle.points(device.card, *second)
    for _ in range(2):
        answer(device, *second)
        expect(device.prompt).to_contain_text(f"{points} point")
        press(device, "puzzle.retry")
    page.reload()
    expect(device.prompt).to_contain_text("2 tries left")
    expect(page.locator(".crossed")).to_have_attribute("data-view", f"{second[0]} {second[1]}")
    answer(device, *best)
    page.reload()
    device.press(device.button("Share"))
    expect(page.locator(".numbers")).to_have_count(0)
    expect(page.locator(".outcome")).to_have_class(
        [f"outcome {o}" for o in ("missed", "solved", "spare")]
    )
    assert not page.evaluate("isSecureContext")
    page.evaluate("addEventListener('copy', ({ target }) => { window.copied = target.value })")
    device.press(device.button("Copy my result"))
    expect(page.locator(".dialog [role=status]")).to_contain_text("Copied")
    assert page.evaluate("copied").splitlines() == [
        "Miroir · 4 April 2027",
        "❌✅⬜ 2/3",
        "Streak: 1 day",
        f"{on_lan(edition.url)}#practise/daily",
    ]
    page.keyboard.press("Escape")

    # Summer time ended in between, so this is 25 hours later.
    page.clock.set_fixed_time(datetime.fromisoformat("2027-04-05T00:30+12:00"))
    device.press(device.button("Today’s card").last)
    assert device.card == daily_card(date(2027, 4, 5)).code
    for rank in (10, 1, 11):
        answer(device, *views(device.card)[rank])
        press(device, "puzzle.show" if rank == 11 else "puzzle.retry")
    expect(device.prompt).to_contain_text("No mirror makes more")
    device.press(device.link("Back"))
    expect(device.link("The daily card")).to_contain_text("Done for today · Streak: 2 days")
    page.clock.set_fixed_time(datetime.fromisoformat("2027-04-07T00:30+12:00"))
    expect(device.link("The daily card")).to_have_accessible_name("The daily card Ready to play")


def test_a_daily_card_outlasts_midnight_and_a_reload_but_not_days_in_a_tab(site, new_device):
    device = new_device(timezone_id="UTC")
    page = device.page
    device.context.add_init_script(
        """localStorage["miroir.practice.daily"] ??=
           '{"days":{"2027-01-01":{"tries":[{"line":5,"facing":"W"}],"solved":true}}}'"""
    )
    page.clock.set_fixed_time(datetime.fromisoformat("2027-01-02T23:57Z"))
    best, second = views(device.open(f"{site.url}#practise/daily").card)[:2]
    answer(device, *second)
    press(device, "puzzle.retry")
    page.clock.set_fixed_time(datetime.fromisoformat("2027-01-03T00:01Z"))
    page.reload()
    expect(device.prompt).to_contain_text("2 tries left")
    answer(device, *best)
    expect(standing(device)).to_have_text(["Yesterday’s card", "Streak: 2 days"])
    page.clock.set_fixed_time(datetime.fromisoformat("2027-01-05T12:00Z"))
    expect(standing(device)).to_have_text(["5 Jan 2027", "Streak: 0 days"])
    assert device.card == daily_card(date(2027, 1, 5)).code
    device.press(device.link("Past days"))
    device.press(device.link("3 January 2027, to play"))
    expect(standing(device).first).to_have_text("3 Jan 2027")
    assert device.card == daily_card(date(2027, 1, 3)).code
    answer(device, *views(device.card)[0])
    device.press(device.link("Past days"))
    expect(device.link("3 January 2027")).to_have_accessible_name(re.compile("played late$"))


def test_a_figure_is_coloured_in_only_once_it_is_complete(site, device):
    card = "..B../...../B..../...../..B.."
    outline = [[3, 1], [1, 3], [3, 5]]
    puzzle = open_puzzle(device, site, kind="image", card=card, line=5, facing="W", outline=outline)
    halves = device.board.locator(".puzzle-colouring > path")
    give(device, puzzle, [{"x": 4, "y": 3, "colour": "B"}])
    expect(device.button("Try again")).to_be_visible()
    expect(halves).to_have_count(0)
    press(device, "puzzle.retry")
    give(device, puzzle, right_answer(puzzle))
    expect(halves).to_have_count(2)
