// What src/homework sends.

import type { Line } from "../play/turn.js";

export interface Entry {
  word: string;
  clue: string;
}

export interface Words {
  lang: string | null;
  flipped: boolean;
  entries: Entry[];
}

export interface Offer extends Words {
  sections: string[];
  remarks: string[];
}

export interface Homework extends Words {
  title: string;
  about: string;
  rules: Line[];
  /** All of it, as it stands at the end of its link. */
  packed: string;
  drill: { ask: string | null; test: boolean; strict: boolean };
}

export interface Sending {
  /** The link from its `#` on. */
  address: string;
  /** Nothing, if the page is at no web address. */
  link: string | null;
  advice: string | null;
  qr: { side: number; path: string; advice: string | null } | null;
  noQr: string | null;
}

/** A finished go. */
export interface Receipt {
  score: string;
  share: number;
  summary: string;
  misses: [word: string, clue: string, typed: string][];
  code: string;
  /** The code under a line that says what it is. */
  letter: string;
}

export interface Standing {
  title: string;
  packed: string;
  /** While a go is under way. */
  progress: string | null;
  /** The latest first. */
  goes: Receipt[];
}

export interface Marksheet {
  id: number;
  label: string;
  about: string;
  /** The most missed first. */
  words: {
    index: number;
    word: string;
    missed: number;
    share: number;
    tally: string;
    typed: [text: string, times: number][];
  }[];
  goes: {
    pupil: string;
    go: string;
    date: string;
    right: number;
    total: number;
    /** By the word's `index`. */
    misses: Record<number, { typed: string; near: boolean }>;
  }[];
}

export interface Results {
  report: { homeworks: Marksheet[] };
  set: { id: number; title: string; about: string; packed: string }[];
  again: [id: number, packed: string][];
}
