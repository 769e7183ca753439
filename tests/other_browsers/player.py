"""What a player does in a browser that Selenium drives."""

from selenium.common import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.devices import number
from tests.support.loop import TIMEOUT_S

_WATCH = """
    window.faults = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, (event) => faults.push(`${type} ${event.message ?? event.reason}`));
    window.pressedAt = -Infinity;
    addEventListener("pointerdown", () => (pressedAt = performance.now()), true)"""
# The page ignores a press just after another, or on a control that has only just appeared.
# A moving control can be missed.
_IS_READY = """
    const [control] = arguments;
    const moves = (animation) => animation.playState === "running"
        && animation.effect.getComputedTiming().endTime < Infinity
        && animation.effect.target.contains(control);
    control.seenAt ??= performance.now();
    return performance.now() - pressedAt > 800
        && performance.now() - control.seenAt > 300
        && !control.matches(":disabled, [aria-disabled=true]")
        && !document.getAnimations().some(moves)"""


class Player:
    def __init__(self, driver):
        self.driver = driver
        redrawn = (StaleElementReferenceException, ElementClickInterceptedException)
        self._wait = WebDriverWait(driver, 2 * TIMEOUT_S, 0.1, redrawn)

    def until(self, condition, failure=""):
        try:
            return self._wait.until(condition)
        except TimeoutException:
            seen = self.driver.execute_script("return [document.body.innerText, window.faults]")
            raise AssertionError(f"{failure}, at {self.driver.current_url}: {seen}") from None

    def open(self, url):
        self.driver.get(url)
        self.driver.execute_script(_WATCH)

    def reload(self):
        self.driver.refresh()
        self.driver.execute_script(_WATCH)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda _: self.all(selector), f"no {selector}")[0]

    def buttons(self, name):
        named = f'@aria-label="{name}" or normalize-space()="{name}"'
        return self.driver.find_elements(By.XPATH, f'//button[{named}][not(@aria-hidden="true")]')

    def press(self, name=None, *, selector=None):
        def pressed(_):
            found = self.all(selector) if selector else self.buttons(name)
            ready = found and self.driver.execute_script(_IS_READY, found[0])
            if ready:
                found[0].click()
            return ready

        self.until(pressed, f"could not press {name or selector}")

    def face(self, facing):
        self.press(selector=f"[data-facing={facing}]")
        self.press(selector=f"[data-facing={facing}][aria-pressed=true]")

    def sheet(self):
        rows = self.all(".over .sheet :is(tr[data-round], tfoot tr)")
        cells = [row.find_elements(By.TAG_NAME, "td") for row in rows]
        return [[number(cell.text) for cell in row if cell.text] for row in cells]
