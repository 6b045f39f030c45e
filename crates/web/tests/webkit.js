// Drives WebKitGTK, which is Safari's engine, through WebDriver on a screen of its own.

/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { PATIENCE_MS, program } from "./harness.js";

const ENTER = "\uE007";

/**
 * Tries until there is an answer that is not false.
 * @type {<T>(attempt: () => Promise<T>, describe: () => unknown) => Promise<T>}
 */
async function eventually(attempt, describe) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(50)) {
    const answer = await attempt().catch(() => undefined);
    if (answer) return answer;
  }
  return assert.fail(String(await describe()));
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** Starts a browser, which ends with the test. @param {Pick<TestContext, "after">} test */
async function startSession(test) {
  const [xvfb, webDriver] = [program("Xvfb"), program("WebKitWebDriver")];
  const [home, port] = [mkdtempSync(join(tmpdir(), "guesswork-")), await freePort()];
  const screen = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const { PATH } = process.env;
  const driver = spawn(webDriver, [`--port=${port}`], {
    stdio: "ignore",
    // A group of its own, so that the browser can be ended with it.
    detached: true,
    env: {
      PATH,
      HOME: home,
      LANG: "C.UTF-8",
      DISPLAY: `:${String(display).trim()}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  test.after(async () => {
    process.kill(-Number(driver.pid));
    screen.kill();
    await once(screen, "exit");
    rmSync(home, { recursive: true, maxRetries: 5 });
  });

  /** @type {(path: string, body?: object) => Promise<any>} */
  async function ask(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await eventually(
    () => ask("/status"),
    () => "WebKitWebDriver did not start",
  );
  const { sessionId } = await ask("/session", { capabilities: {} });
  return /** @type {typeof ask} */ ((path, body) => ask(`/session/${sessionId}${path}`, body));
}

/** @param {Pick<TestContext, "after">} test */
export async function openWebKit(test) {
  const ask = await startSession(test);
  /** @type {(script: string, ...args: unknown[]) => Promise<any>} */
  const run = (script, ...args) => ask("/execute/sync", { script, args });
  const text = () => run("return document.body.innerText");
  /** @type {(wanted: string, script: string) => Promise<string>} */
  const find = async (wanted, script) => {
    const describe = async () => `no ${wanted} in:\n${await text()}`;
    const found = await eventually(() => run(script, wanted), describe);
    return `/element/${Object.values(found)[0]}`;
  };
  const selected = (/** @type {string} */ selector) =>
    find(selector, "return document.querySelector(arguments[0])");

  return {
    ask,
    run,
    /** Loads an address anew. @param {string} url */
    async load(url) {
      await ask("/url", { url: "about:blank" });
      await ask("/url", { url });
    },
    /** Waits until the page says this. @param {RegExp} wanted */
    shows: (wanted) =>
      eventually(
        async () => wanted.test(await text()),
        async () => `no ${wanted} in:\n${await text()}`,
      ),
    /** Presses a button or link. @param {string} name */
    async press(name) {
      const named = `return [...document.querySelectorAll("a, button:enabled")]
        .findLast((it) => (it.ariaLabel ?? it.innerText.trim()) === arguments[0])`;
      await ask(`${await find(name, named)}/click`, {});
    },
    /** Types in a field, or gives a file's path to one that takes files. @type {(selector: string, keys: string) => Promise<void>} */
    async type(selector, keys) {
      await ask(`${await selected(selector)}/value`, { text: keys.replaceAll("\n", ENTER) });
    },
    /** @param {string} selector */
    async textOf(selector) {
      return String(await ask(`${await selected(selector)}/text`));
    },
  };
}
