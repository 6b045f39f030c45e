// Starts the worker and the page's modules. Its syntax is old, so that an old browser gets as far
// as being told that it is too old.
(function boot() {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {string} source */
  const addressOf = (source) =>
    URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

  /** The messages are not unpacked yet, so index.html carries these. @param {string} name */
  const message = (name) => element("app").getAttribute(`data-${name}`);

  /** @param {string} name of the message */
  function apologise(name) {
    const main = document.createElement("main");
    main.className = "apology";
    main.setAttribute("aria-live", "assertive");
    element("app").textContent = "";
    main.appendChild(document.createElement("h1")).textContent = message("title");
    element("app").appendChild(main).appendChild(document.createElement("p")).textContent =
      message(name);
  }

  /**
   * A module in one file has no address to be imported by, so each is given one.
   * @param {Record<string, string>} sources by path
   * @param {string} path
   * @param {Record<string, string>} linked
   */
  function link(sources, path, linked) {
    /** @type {(whole: string, relative: string) => string} */
    const resolve = (_, relative) =>
      `from "${link(sources, new URL(relative, `file:///${path}`).pathname.slice(1), linked)}"`;
    if (!linked[path]) {
      const source = sources[path].replace(/from "(\.\.?\/[^"]+)"(?=;)/g, resolve);
      linked[path] = addressOf(`${source}//# sourceURL=${path}`);
    }
    return linked[path];
  }

  // These two selectors are the newest things that the page cannot do without.
  const isRecent =
    "CSS" in window && CSS.supports("selector(&)") && CSS.supports("selector(:has(a))");
  if (!(isRecent && "WebAssembly" in window && "Worker" in window)) {
    apologise("old-browser");
    return;
  }
  const crash = () => apologise("crashed");
  addEventListener("error", crash);
  addEventListener("unhandledrejection", crash);

  const worker = new Worker(addressOf(element("worker").textContent));
  worker.onerror = crash;
  const halves = element("wasm").textContent.split(" ");
  worker.postMessage(halves[0]);
  Object.assign(window, { worker });

  const sources = JSON.parse(new TextDecoder().decode(unpack(element("modules").textContent)));
  const script = document.createElement("script");
  script.type = "module";
  script.src = link(sources, "main.js", {});
  script.onerror = crash;
  document.head.appendChild(script).remove();
  // A worker starts only once this thread has had a turn to fetch it.
  worker.addEventListener("message", () => worker.postMessage(unpack(halves[1])), { once: true });
})();
