// Challenging a friend to a word of one's own, and taking a code that came without a link.

/** @import { Screen } from "../kit/address.js" */
import { t } from "../generated/messages.js";
import { addressOf, go, setting } from "../kit/address.js";
import { div, muted, set } from "../kit/dom.js";
import { field, fieldRow, form, labelled, problemBox, submitButton } from "../kit/forms.js";
import { rust } from "../kit/rust.js";
import { card, column } from "../kit/widgets.js";
import { invite } from "../play/ending.js";

/** @type {Screen} */
export async function ownChallenge() {
  const [word, clue, language] = [field({ "data-first": true }), field({}), field({})];
  const code = field({ placeholder: "GWC1-…" });
  const [problem, damage] = [problemBox(word), problemBox(code)];

  async function send() {
    const settings = language.value.trim() ? [setting("lang", language.value)] : [];
    invite(await rust("MakeChallenge", { word: word.value, clue: clue.value, settings }));
  }

  async function take() {
    const { name } = await rust("FindChallenge", { link: code.value });
    go(addressOf(name, [setting("challenge", code.value)]));
  }

  const own = form(
    () => problem.attempt(send),
    labelled(t.challenge_word(), word),
    labelled(t.challenge_clue(), clue),
    labelled(t.challenge_language(), language),
    problem.element,
    div("row", submitButton(t.challenge_send())),
  );
  const received = form(
    () => damage.attempt(take),
    fieldRow(t.challenge_paste(), code, t.page_home_play(), ""),
    damage.element,
  );
  const screen = column(
    t.challenge_title(),
    {},
    card(t.challenge_about(), own, muted(t.challenge_any_round())),
    card(t.challenge_received(), received),
  );
  return set(screen, { "data-hue": "coral" });
}
