// Stand-ins for what phones do and a desktop's Chromium does not. Each gives a script for `before`.

/** @typedef {{ name: string, lang: string, voiceURI?: string, localService?: boolean, fails?: "loudly" | "silently" }} Voice */

/** @type {<Given>(script: (given: Given) => void, given: Given) => string} */
const scriptOf = (script, given) => `(${script})(${JSON.stringify(given)});`;

/** @param {string[]} scripts */
const together = (...scripts) => /** @type {() => void} */ (new Function(scripts.join("")));

/** A synthesiser, which notes in `spoken` what it says. @param {Voice[]} voices */
export const withVoices = (voices) => together(scriptOf(synthesiser, voices));

/**
 * An iPhone whose keyboard has this height. `keyboard` says whether that is up.
 * @type {(height: number, voices?: Voice[]) => () => void}
 */
export const iPhone = (height, voices = []) =>
  together(scriptOf(synthesiser, voices), scriptOf(ios, height));

/** @param {Voice[]} given */
function synthesiser(given) {
  const voices = given.map((voice) => ({ localService: true, voiceURI: voice.name, ...voice }));
  /** @type {string[]} */
  const spoken = [];
  /** @param {{ text: string, voice?: Voice } & Record<string, any>} utterance */
  function speak(utterance) {
    const { text, voice } = utterance;
    if (!voice || voice.fails === "silently") return;
    queueMicrotask(() => {
      if (voice.fails) return utterance.onerror({ error: "synthesis-failed" });
      spoken.push(`${voice.name}: ${text}`);
      utterance.onstart();
      utterance.onend();
    });
  }
  const value = { getVoices: () => voices, cancel() {}, addEventListener() {}, speak };
  Object.defineProperty(window, "speechSynthesis", { value });
  Object.assign(window, {
    spoken,
    SpeechSynthesisUtterance: class {
      /** @param {string} text */
      constructor(text) {
        this.text = text;
      }
    },
  });
}

/**
 * The rules are those of WebKit's `SpeechSynthesis::speak`, and of `_elementDidFocus` in
 * WKContentViewInteraction.mm.
 * @param {number} keyboardHeight
 */
function ios(keyboardHeight) {
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });

  /** @type {Event | undefined} */
  let gesture;
  for (const type of ["mousedown", "click", "keydown", "submit"]) {
    addEventListener(type, (event) => (gesture = event), { capture: true });
  }
  const isInGesture = () => Boolean(gesture?.isTrusted && gesture.eventPhase !== Event.NONE);

  const { speak } = speechSynthesis;
  let maySpeak = false;
  speechSynthesis.speak = (utterance) => {
    maySpeak ||= isInGesture();
    if (maySpeak) speak(utterance);
  };

  const view = Object.assign(new EventTarget(), { scale: 1, offsetTop: 0 });
  const state = Object.assign(window, { keyboard: false });
  Object.defineProperty(view, "height", {
    get: () => innerHeight - (state.keyboard ? keyboardHeight : 0),
  });
  Object.defineProperty(window, "visualViewport", { value: view });

  /** The field that the system has taken on. @type {HTMLElement | undefined} */
  let assisted;
  /** @param {HTMLElement | undefined} field */
  function assist(field) {
    assisted = field;
    const keyboard = Boolean(field && field.inputMode !== "none");
    if (keyboard === state.keyboard) return;
    state.keyboard = keyboard;
    requestAnimationFrame(() => view.dispatchEvent(new Event("resize")));
  }
  /** @param {HTMLElement} element */
  function focused(element) {
    const isField = element === document.activeElement && element.matches(":read-write");
    if (isField && (isInGesture() || assisted)) assist(element);
  }
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    focus.call(this, options);
    focused(this);
  };
  addEventListener("click", ({ target }) => focused(/** @type {HTMLElement} */ (target)));
  // The system hears of a blur only once the script has run to its end.
  const channel = new MessageChannel();
  channel.port1.onmessage = () => assisted === document.activeElement || assist(undefined);
  const check = () => channel.port2.postMessage(0);
  addEventListener("focusout", check);
  new MutationObserver(check).observe(document, { childList: true, subtree: true });
}
