// The one way to the rules: requests to crates/web, which the worker answers in order.

/** @import { Reply, Requests } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { warn } from "./notice.js";

/** Rust's answer to something that cannot be done. The message is for the player. */
export class Refusal extends Error {}

/** The worker that start/boot.js began. @type {Worker} */
const worker = Reflect.get(window, "worker");
/** @type {((reply: Reply) => void)[]} */
const waiting = [];
let hasAskedToPersist = false;
/** The languages that can be spoken, which go with every request. @type {Set<string>} */
export const spokenLanguages = new Set();

worker.onmessage = ({ data }) => {
  if (data.isStarting) return;
  if (data.crash) throw new Error(data.crash);
  if (data.kept && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => false);
  }
  if (data.unsaved) warn(t.page_home_cannot_save());
  waiting.shift()?.(JSON.parse(data.reply));
};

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
  };
  worker.postMessage({ name, request: JSON.stringify(request), file, ...device });
  /** @type {Reply} */
  const { answer, refusal, warnings } = await new Promise((resolve) => waiting.push(resolve));
  warnings.forEach(warn);
  if (refusal !== null) throw new Refusal(refusal);
  return /** @type {Requests[Name]["answer"]} */ (answer);
}

/** For `catch`, where a refusal is shown in place. Any other error is a fault. @param {unknown} cause */
export function refusalText(cause) {
  if (cause instanceof Refusal) return cause.message;
  throw cause;
}
