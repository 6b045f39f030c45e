// The one way to the rules: calls of crates/web's functions, which the worker runs in order.

import { t } from "../generated/messages.js";
import { notice } from "./notice.js";

/** Rust's answer to something that cannot be done. The message is for the player. */
export class Refusal extends Error {}

/** The worker that start/boot.js began. @type {Worker} */
const worker = Reflect.get(window, "worker");
/** @type {{ resolve(value: unknown): void, reject(cause: Error): void }[]} */
const waiting = [];
const once = { askedToPersist: false, warned: false };

worker.onmessage = ({ data }) => {
  if (data.isStarting) return;
  if (data.crash) throw new Error(data.crash);
  if (data.kept && !once.askedToPersist) {
    once.askedToPersist = true;
    navigator.storage?.persist?.().catch(() => false);
  }
  if (data.unsaved && !once.warned) {
    once.warned = true;
    notice(t.page_home_cannot_save());
  }
  const call = waiting.shift();
  if ("refusal" in data) call?.reject(new Refusal(data.refusal));
  else call?.resolve(data.value);
};

/**
 * Calls a function of crates/web. The JSON that it returns arrives parsed, and its `Err` as a
 * `Refusal`, which the player is shown if nobody catches it.
 * @param {string} name
 * @param {...(string | string[] | number | boolean | Uint8Array | undefined)} args
 * @returns {Promise<any>}
 */
export function rust(name, ...args) {
  worker.postMessage({ name, args, now: Date.now(), zone: new Date().getTimezoneOffset() });
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}
