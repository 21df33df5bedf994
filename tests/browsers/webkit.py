"""The system's WebKitGTK, which has Safari's engine, in a window as narrow as it will go."""

from contextlib import contextmanager

from selenium import webdriver
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import DOUBLE_TAP_MS, HOLD_TIMERS, PATIENCE_MS
from tests.support.programs import program

# WebKit's driver has no log to read, so the page keeps its own, from when it has loaded.
KEEP_FAULTS = """
window.faults = [];
console.error = (fault) => faults.push(String(fault));
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
addEventListener("securitypolicyviolation", (it) => faults.push(it.violatedDirective));
"""
# An open dialog hides the page behind it.
FIND = """
const [selector, name] = arguments;
const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
return [...front.querySelectorAll(selector)].find((it) =>
  it.checkVisibility() && !it.disabled && !it.closest(".desk[aria-busy=true]")
  && (name === null || name === (it.ariaLabel ?? it.textContent)));
"""
MIDDLE = """
const { x, y, width, height } = arguments[0].getBoundingClientRect();
return [x + width / 2, y + height / 2];
"""
PASSING = (ElementClickInterceptedException, StaleElementReferenceException)


@contextmanager
def window(url):
    """A `Page` at this address. Any script error in it fails the test."""
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        driver.set_window_size(360, 800)
        driver.get(url)
        driver.execute_script(KEEP_FAULTS)
        yield Page(driver)
        assert driver.execute_script("return faults") == []
        assert driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")


class Page:
    """Each method waits until it can be done."""

    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, PATIENCE_MS / 1000, 0.05, PASSING)

    def find(self, selector, name=None):
        failure = f"No {selector} {name or ''}"
        return self._wait.until(lambda it: it.execute_script(FIND, selector, name), failure)

    def click(self, selector, name=None):
        self._wait.until(lambda _: self._in_view(selector, name).click() or True)

    def press(self, *names):
        for name in names:
            self.click("button", name)

    def point_at(self, selector, name=None):
        """Actions that start with the pointer there. The driver's own click cannot reach SVG."""
        self._wait.until(lambda driver: not driver.find_elements(By.CLASS_NAME, "tap-cover"))
        actions = webdriver.ActionChains(self.driver, duration=0)
        middle = self.driver.execute_script(MIDDLE, self._in_view(selector, name))
        actions.w3c_actions.pointer_action.move_to_location(*middle)
        return actions

    def double_tap(self, name):
        actions = self.point_at("button", name)
        self.driver.execute_script(f"({HOLD_TIMERS})()")
        actions.click().pause(DOUBLE_TAP_MS / 1000).click().perform()
        self.driver.execute_script("releaseTimers()")

    def fill(self, selector, text):
        box = self.find(selector)
        box.clear()
        box.send_keys(text)

    def sees(self, text, within="body"):
        failure = f"No “{text}” in {within}"
        self._wait.until(lambda it: text in it.find_element(By.CSS_SELECTOR, within).text, failure)

    def _in_view(self, selector, name):
        element = self.find(selector, name)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'end' })", element)
        return element
