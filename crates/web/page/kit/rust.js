// The one way to the rules: requests to crates/web, which the worker answers in order.

/** @import { Reply, Requests } from "../generated/api.js" */
/** @import { Answered, Saving } from "./storage.js" */
import { t } from "../generated/messages.js";
import { warn } from "./notice.js";

/** Rust's answer to something that cannot be done. The message is for the player. */
export class Refusal extends Error {}

/** The worker that start/boot.js began. @type {Worker} */
export const worker = Reflect.get(window, "worker");
/** @type {((answered: Answered) => void)[]} */
const waiting = [];
/** Those who hear how saving stands, before each answer is given. @type {Set<(saving: Saving) => void>} */
export const savingListeners = new Set();
/** The languages that can be spoken, which go with every request. @type {Set<string>} */
export const spokenLanguages = new Set();

/**
 * The worker's name among the tabs, and the name that this tab had before a reload. Its round was
 * saved as lost in case it never came back.
 * @type {{ tab: string, heirOf?: string }}
 */
export const engine = { tab: "" };

// start/boot.js tells of a crash, after which nothing is answered.
worker.onmessage = ({ data }) => data.crash || waiting.shift()?.(data);

/**
 * Gives Rust's answer, or throws a `Refusal`, which the player is shown if nobody catches it.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name]["request"]} request
 * @param {Uint8Array} [file] for a request that reads one
 */
export async function rust(name, request, file = new Uint8Array()) {
  const device = {
    now: Date.now(),
    zone: new Date().getTimezoneOffset(),
    voices: [...spokenLanguages],
    page: location.href,
    heirOf: engine.heirOf,
  };
  engine.heirOf = undefined;
  worker.postMessage({ name, request: JSON.stringify(request), file, ...device });
  /** @type {Answered} */
  const answered = await new Promise((resolve) => waiting.push(resolve));
  if ("failure" in answered) {
    const isUnreadable = answered.failure === "unreadable";
    throw new Refusal(isUnreadable ? t.page_request_reader_failed() : t.page_request_not_arrived());
  }
  const { reply, saving, tab } = answered;
  engine.tab = tab;
  for (const listener of savingListeners) listener(saving);
  if (saving.undone) throw new Refusal(t.page_saving_import_undone({ trouble: saving.undone }));
  /** @type {Reply} */
  const { answer, refusal, warnings } = JSON.parse(reply);
  warnings.forEach(warn);
  if (refusal !== null) throw new Refusal(refusal);
  return /** @type {Requests[Name]["answer"]} */ (answer);
}

/** For `catch`, where a refusal is shown in place. Any other error is a fault. @param {unknown} cause */
export function refusalText(cause) {
  if (cause instanceof Refusal) return cause.message;
  throw cause;
}
