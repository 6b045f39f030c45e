// Starts the page while the rest of its file is still arriving, and hands out each later part when
// it is asked for. Its syntax is old, so that an old browser gets as far as being told so.
(function boot() {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {string} source */
  const addressOf = (source) =>
    URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

  /** The messages are not unpacked yet, so index.html carries these. @param {string} name */
  const message = (name) => element("app").getAttribute(`data-${name}`);

  /** @param {string | null} sentence */
  function apologise(sentence) {
    const main = document.createElement("main");
    main.className = "apology";
    main.setAttribute("aria-live", "assertive");
    element("app").textContent = "";
    main.appendChild(document.createElement("h1")).textContent = message("title");
    element("app").appendChild(main).appendChild(document.createElement("p")).textContent =
      sentence;
  }
  const crash = () => apologise(message("crashed"));

  const root = document.documentElement;
  /** @type {(attribute: string, tag: string) => boolean} */
  const isAmong = (attribute, tag) => String(root.getAttribute(attribute)).split(" ").includes(tag);
  /** @param {string} tag */
  const codeOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

  /** The address outranks the settings, and those the browser. An address holds for its tab. */
  function wantedLanguage() {
    const named = (location.hash.match(/[?&]locale=([\w-]+)/) || [])[1];
    let kept;
    try {
      if (named) sessionStorage.setItem("guesswork locale", named);
      kept = sessionStorage.getItem("guesswork locale") || localStorage.getItem("guesswork locale");
    } catch (_refused) {}
    const known = navigator.languages.find((tag) => isAmong("data-locales", codeOf(tag)));
    return codeOf(named || kept || known || navigator.language);
  }
  const language = wantedLanguage();
  root.lang = isAmong("data-locales", language) ? language : "en";
  root.dir = isAmong("data-mirrored", root.lang) ? "rtl" : "ltr";

  /** The ids of the parts that are here. @type {Set<string>} */
  const here = new Set();
  /** @type {(() => void)[]} */
  let listeners = [];
  const tellListeners = () => {
    const told = listeners;
    listeners = [];
    for (const listener of told) listener();
  };
  document.addEventListener("readystatechange", tellListeners);

  /** A part's text, or nothing if the file ends without it. @type {(id: string) => Promise<string>} */
  function part(id) {
    if (here.has(id)) return Promise.resolve(element(id).textContent);
    if (document.readyState !== "loading") return Promise.resolve("");
    return new Promise((resolve) => listeners.push(() => resolve(part(id))));
  }

  let awaited = 0;
  /** start.css shows a bar meanwhile. @type {<T>(work: Promise<T>) => Promise<T>} */
  function showingWait(work) {
    /** @param {number} change */
    const count = (change) => {
      awaited += change;
      root.classList.toggle("arriving", awaited > 0);
    };
    count(1);
    return work.finally(() => count(-1));
  }

  /** A copy of the page leaves out what is marked so. @type {(tag: string, html: string) => unknown} */
  function add(tag, html) {
    const added = document.createElement(tag);
    added.setAttribute("data-added", "");
    added.innerHTML = html;
    return document.head.appendChild(added);
  }

  /** @type {(id: string) => Promise<Record<string, string>>} */
  const unpacked = (id) => part(id).then((text) => inflated(text).json());

  /** @param {Record<string, string>} modules */
  function run({ script: source }) {
    const script = document.createElement("script");
    script.src = addressOf(source);
    return new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = reject;
      // It stays, since Safari may collect an element that is out of the page before it has loaded.
      document.head.appendChild(script).setAttribute("data-added", "");
    });
  }

  /** @param {string} source */
  function startWorker(source) {
    const worker = new Worker(addressOf(source));
    // Only a fault of the engine stops the page. Any other error may be an extension's.
    worker.onerror = crash;
    worker.addEventListener("message", ({ data }) => data.crash && crash());
    const { port1, port2 } = new MessageChannel();
    /** @param {string} text */
    const send = (text) => port1.postMessage(text);
    const start = { port: port2, language, catalogue: root.lang !== "en" && `locale-${root.lang}` };
    worker.postMessage(start, [port2]);
    part("wasm").then(send);
    Object.assign(window, { worker });
    // Only the worker can unpack a catalogue, and the scripts need it as they start.
    return new Promise((resolve) => {
      if (!start.catalogue) resolve("");
      port1.onmessage = ({ data }) =>
        data.part ? showingWait(part(data.part)).then(send) : resolve(data.catalogue);
    });
  }

  /** @type {Promise<unknown> | undefined} */
  let screens;
  /** @type {typeof guesswork} */
  const shared = {
    modules: {},
    catalogue: "",
    later(path) {
      screens = screens || showingWait(unpacked("screens").then(run));
      return screens.then(() => shared.modules[path]);
    },
    arrived() {
      const script = /** @type {Element} */ (document.currentScript);
      here.add(/** @type {Element} */ (script.previousElementSibling).id);
      tellListeners();
    },
    get isWhole() {
      return showingWait(part("end")).then(Boolean);
    },
    waiting: element("waiting"),
  };
  Object.assign(window, { guesswork: shared });

  /** Older browsers know `&`, but drop a nested rule that starts with a tag's name. */
  function nestsFreely() {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("a{b{}}");
    return /** @type {CSSStyleRule} */ (sheet.cssRules[0]).cssRules.length > 0;
  }

  const isRecent =
    ["CSS", "WebAssembly", "Worker", "DecompressionStream"].every((name) => name in window) &&
    ["selector(&)", "selector(:has(a))", "(zoom: 1)"].every((test) => CSS.supports(test)) &&
    nestsFreely();
  if (!isRecent) {
    apologise(message("old-browser"));
    const own = `locale-${root.lang}`;
    part(own).then(
      (text) => text && apologise(JSON.parse(String(element(own).dataset.oldBrowser))),
    );
    return;
  }
  unpacked("shell")
    .then((shell) => {
      const started = startWorker(shell.worker);
      add("style", shell.styles);
      add("div", shell.art);
      return started.then((catalogue) => {
        shared.catalogue = catalogue;
        return run(shell);
      });
    })
    .then(() => shared.modules["main.js"] || crash(), crash);
})();
