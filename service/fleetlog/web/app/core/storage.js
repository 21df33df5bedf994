// JSON in the browser's storage. Where that is blocked or full, values last as long as the page.

const PREFIX = "fleetlog.";

function shelf(area) {
  const memory = new Map();
  const attempt = (work, otherwise) => {
    try {
      return work(window[area]);
    } catch {
      return otherwise?.();
    }
  };
  return {
    get(key, fallback = null) {
      return memory.get(key) ?? attempt((s) => JSON.parse(s.getItem(PREFIX + key))) ?? fallback;
    },
    set(key, value) {
      memory.delete(key);
      attempt(
        (s) => s.setItem(PREFIX + key, JSON.stringify(value)),
        () => memory.set(key, value),
      );
    },
    /** Whether the latest value did not reach the storage, and so will go with the page. */
    isUnsaved: (key) => memory.has(key),
    remove(key) {
      memory.delete(key);
      attempt((s) => s.removeItem(PREFIX + key));
    },
  };
}

/** Shared by every tab, and kept when the browser closes. */
export const kept = shelf("localStorage");

/** This tab's own, and kept over a reload. */
export const thisTab = shelf("sessionStorage");
