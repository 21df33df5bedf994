// Shows the notice for old browsers, so it is a plain script in ES5. Of all that the app uses,
// Safari and Chrome learnt color-mix() last, and Firefox :has().

if (
  !window.CSS ||
  !CSS.supports ||
  !CSS.supports("color", "color-mix(in srgb, red, blue)") ||
  !CSS.supports("selector(:has(a))")
) {
  /** @type {HTMLElement} */ (document.getElementById("old-browser")).removeAttribute("hidden");
}
