/** Why the database cannot be written to: it has no room, or it cannot be opened. */
export type Trouble = "full" | "closed";

/** What the worker says of saving, with each answer. */
export interface Saving {
  trouble?: Trouble;
  /** The call changed a file. */
  wrote?: boolean;
  /** Some work is in this tab's memory alone. */
  isBehind?: boolean;
  /** The call could not be saved, and was taken back. */
  undone?: Trouble;
}

/** Why a request came to nothing: a reader failed on its file, or a part of the page never came. */
export type Failure = "unreadable" | "not arrived";

/** What the worker sends back for each request. */
export type Answered = { reply: string; saving: Saving; tab: string } | { failure: Failure };
