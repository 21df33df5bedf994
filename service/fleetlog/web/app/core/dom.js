// Builds DOM. Strings only ever become text nodes, so users' words can never be markup.

/** @typedef {Node | string | number | false | null | undefined | Child[]} Child */

const PROPERTIES = new Set(["value", "checked", "selected"]);

/**
 * An HTML element, as in `h("button.primary", { onclick }, "Roll")`.
 *
 * `on…` adds a listener, `class` may be a list with falsy gaps, `vars` sets CSS custom properties,
 * and the rest are attributes, left out when false or absent. `data-key` lets `fill` keep focus.
 * @param {string} selector A tag, and any classes after dots.
 * @param {Record<string, any> | Child} [props]
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function h(selector, props, ...children) {
  return build("http://www.w3.org/1999/xhtml", selector, props, children);
}

/** As `h`, for SVG. */
export function svg(selector, props, ...children) {
  return build("http://www.w3.org/2000/svg", selector, props, children);
}

/** Replaces an element's children. Focus stays with the element that has the same `data-key`. */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const inside = focused !== parent && parent.contains(focused);
  parent.replaceChildren(...nodes(children));
  if (inside) {
    const twin = focused.isConnected ? focused : byKey(parent, focused.dataset.key);
    twin?.focus({ preventScroll: true });
  }
  return parent;
}

/** The element under `parent` with this `data-key`. */
export function byKey(parent, key) {
  return key ? parent.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
}

/** Loads a feature's stylesheet: `await useStyles("./home.css", import.meta.url)`. */
export function useStyles(path, base) {
  return new Promise((onload, reject) => {
    const href = new URL(path, base).href;
    // As `import` fails, when a module does not come.
    const onerror = () => reject(new TypeError(`Failed to fetch ${href}`));
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

function build(namespace, selector, props, children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS(namespace, tag || "div");
  const hasProps = props?.constructor === Object;
  element.append(...nodes(hasProps ? children : [props, children]));
  for (const [name, value] of Object.entries(hasProps ? props : {})) {
    if (name === "class") classes.push(...[value].flat().filter(Boolean));
    else if (value !== undefined && value !== null) set(element, name, value);
  }
  if (classes.length) element.setAttribute("class", classes.join(" "));
  return element;
}

function set(element, name, value) {
  if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
  else if (name === "vars") {
    for (const [key, each] of Object.entries(value)) element.style.setProperty(`--${key}`, each);
  } else if (PROPERTIES.has(name)) element[name] = value;
  else if (name.startsWith("aria-")) element.setAttribute(name, value);
  else if (value !== false) element.setAttribute(name, value === true ? "" : value);
}

function nodes(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}
