import { svg } from "../core/dom.js";

// Strokes on a 24 by 24 grid.
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  arrow: "M4 12h16M14 6l6 6-6 6",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  more: "M4 12h1.500M11.250 12h1.500M18.500 12H20",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  share: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  file: "M6 3h8l4 4v14H6zM14 3v4h4M9 14l2 2 4-4",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  flag: "M6 21V4h12l-3 4 3 4H6",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  user: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21c1-7 15-7 16 0",
  bot: "M5 8h14v11H5zM12 8V4M9.500 12v2M14.500 12v2M2 12v3M22 12v3",
  dice: "M5 4h14l1 1v14l-1 1H5l-1-1V5zM8.500 8.500h.1M12 12h.1M15.500 15.500h.1",
  scales: "M12 4v16M7 20h10M4 7h16M6 7l-3 7h6zM18 7l-3 7h6z",
  fork: "M7 3v18M7 15c0-5 10-2 10-8V4M14 6l3-3 3 3",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 5 4 5M17 6h3c0 3-1 5-4 5M12 14v6M8 20h8",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  hex: "M12 2l9 5v10l-9 5-9-5V7zM12 7l4 9-4-2-4 2z",
  ships: "M3 9h11l3-2-3-2H3zM7 19h11l3-2-3-2H7zM3 12h2M9 12h2",
};

/** A decorative icon. The control that holds it needs words, or an `aria-label`. */
export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
