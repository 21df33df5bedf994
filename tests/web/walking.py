"""Walks a screen as a curious visitor would: it presses everything, and notes what it reads."""

import re

WRITES = re.compile(
    r"/fleetlog\.v1\.\w+/(Submit|Create|Fork|Seat|Set|Play|Erase|Rename|Dismiss|Revoke|Delete)\w*$"
)
DEEPEST = 3

# An open dialog hides the page behind it.
FRONT = '([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body)'
NAME = r"""(it) => (it.ariaLabel ?? it.labels?.[0]?.textContent ?? it.textContent)
  .replace(/\d+/g, "")"""
PRESSABLE = f"""[...{FRONT}.querySelectorAll("button, summary, [type=radio]")].filter((it) =>
  it.checkVisibility() && !it.disabled && !it.lang && !it.closest(".file-button")
  && !(it.type === "submit" && it.closest("dialog")))"""
NAMES = f"() => {PRESSABLE}.map({NAME})"
PRESS = f"""(name) => {{
  const found = {PRESSABLE}.find((it) => ({NAME})(it) === name);
  found?.click();
  return Boolean(found);
}}"""
# What is meant to be typed or copied stays as it is in any language.
READ = """() => {
  const texts = [document.title];
  const attributes = ["alt", "aria-label", "label", "placeholder", "title"];
  const nodes = document.createTreeWalker(document.body);
  for (let node; (node = nodes.nextNode()); ) {
    const element = node.nodeType === Node.TEXT_NODE ? node.parentElement : node;
    if (element.closest("code, pre, kbd, noscript, textarea, [hidden], body [lang=en]")) continue;
    if (node !== element) texts.push(node.data);
    else texts.push(...attributes.map((name) => node.getAttribute(name)));
    if (node.matches?.("input:not([type], [readonly])")) texts.push(node.value);
  }
  return texts.filter(Boolean);
}"""


class Walk:
    """Each control is pressed once in a whole walk. No change reaches the server."""

    def __init__(self):
        self.read = {}
        """Each text, with the presses that first led to it."""
        self._pressed = set()
        self._loading = set()

    def through(self, page, address):
        """Opens an address, and follows every control that this walk has not met yet."""
        page.on("request", self._started)
        for ending in ("requestfinished", "requestfailed"):
            page.on(ending, self._ended)
        refusal = {"code": "unimplemented", "message": "—"}
        page.route(WRITES, lambda route: route.fulfill(status=501, json=refusal))
        page.goto(address)
        page.locator(".page > *").first.wait_for(state="attached")
        self._settle(page)
        start, paths = page.url, [()]
        while paths:
            path = paths.pop()
            if self._follow(page, path) or self._follow(page, path, afresh=start):
                paths += self._look(page, start, path)
            page.evaluate('document.querySelectorAll("dialog").forEach((it) => it.close())')
        page.close()
        self._loading.clear()

    def _follow(self, page, path, afresh=None):
        if afresh:
            page.evaluate("address => history.replaceState(null, '', address)", afresh)
            page.evaluate("dispatchEvent(new Event('hashchange'))")
            self._settle(page)
        for name in path:
            if not page.evaluate(PRESS, name):
                return False
            self._settle(page)
        return True

    def _look(self, page, start, path):
        for text in page.evaluate(READ):
            self.read.setdefault(text, (start.partition("#")[2], *path))
        if len(path) == DEEPEST:
            return []
        new = [name for name in dict.fromkeys(page.evaluate(NAMES)) if name not in self._pressed]
        self._pressed.update(new)
        return [(*path, name) for name in new]

    def _started(self, request):
        if "/Watch" not in request.url:
            self._loading.add(request)

    def _ended(self, request):
        self._loading.discard(request)

    def _settle(self, page):
        quiet = 0
        while quiet < 2:
            page.evaluate("new Promise(requestAnimationFrame)")
            quiet = 0 if self._loading else quiet + 1
