/** What boot.js gives the rest of the page. */
declare const guesswork: {
  /** The exports of each module that has run, by its path. */
  modules: Record<string, unknown>;
  /** The plural forms and templates of the language in use. Empty for English. */
  catalogue: string;
  /** What xtask turns an `import()` into. It fails if the later screens never arrive. */
  later(path: string): Promise<unknown>;
  /** The file calls this after each of its parts. */
  arrived(): void;
  /** Settles when no more of the file is coming, with whether all of it came. */
  isWhole: Promise<boolean>;
  /** What the file shows until the first screen takes its place. */
  waiting: HTMLElement;
};
