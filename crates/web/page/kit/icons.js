import { pathPicture } from "./dom.js";

/** Strokes in a square of 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  left: "M19 12H5m6-6l-6 6 6 6",
  right: "M5 12h14m-6-6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.3-1.8 2.8M12 18.5v.1",
  hint: "M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5z",
  again: "M19 13a7 7 0 1 1-2.5-6.4L19 9m0-5v5h-5",
  undo: "M9 5L4 10l5 5m-5-5h10a5 5 0 0 1 0 10h-3",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  leave: "M10 4H5v16h5m0-8h10m-4-4l4 4-4 4",
  options:
    "M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  chart: "M6 20v-7m6 7V5m6 15V10",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M5 20c1-6 13-6 14 0",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1m0 5.9v.1m0 5.9v.1",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  save: "M12 4v11m-4-4l4 4 4-4M5 20h14",
  file: "M6 3h8l4 4v14H6zm7 0v5h5",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  erase: "M9 5h12v14H9l-6-7zm3 4l6 6m0-6l-6 6",
  flame: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 .5 1.5 1 2 2 2 .5-3-.5-6 1.5-9z",
  heart: "M12 20C5 15 3 12 3 9a4.7 4.7 0 0 1 9-1.5A4.7 4.7 0 0 1 21 9c0 3-2 6-9 11z",
  dots: "M6 12v.1m6-.1v.1m6-.1v.1",
  play: "M8 5l11 7-11 7z",
  speaker: "M4 9h4l5-4v14l-5-4H4zm13 0a4 4 0 0 1 0 6",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** A picture that says nothing to a screen reader. @param {IconName} name */
export function icon(name) {
  return pathPicture(PATHS[name], {
    class: "icon",
    "data-icon": name,
    viewBox: "0 0 24 24",
    "aria-hidden": true,
  });
}
