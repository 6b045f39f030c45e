//! Putting a word to the learner.

use gamekit::wording::{count, list};
use gamekit::{Line, Look, Prompt, Question, Refusal, Round, Session, Tone, View};

use lexicon::Entry;

use super::drill::Ask;
use super::flashcard::{Flashcard, Side};
use super::plan::is_new;
use super::state::{Lesson, Wait};
use crate::term::Term;

/// Of many words that have left a list, only so many are named.
const MOST_NAMED: usize = 8;

impl Lesson {
    pub(super) fn ask(&mut self, index: usize, session: &mut Session) -> Question {
        if matches!(self.wait, Wait::Next) {
            self.wait = match self.drill.ask(&self.card(index).term) {
                Ask::Spell if !self.has_voice(index, session) => Wait::Cover,
                Ask::Hangman => {
                    session.narrate(Line::default());
                    session.narrate(Tone::Accent.line(self.heading(index)));
                    self.deal_round(index).map_or(Wait::Answer, Wait::Round)
                }
                Ask::Spell | Ask::Recall => Wait::Answer,
            };
        }
        let (heading, term) = (self.heading(index), &self.card(index).term);
        let (word, is_test) = (term.entry.word.clone(), self.drill.test);
        let (side, prompt) = match &self.wait {
            Wait::Round(round) => return round_question(heading, round.as_ref(), is_test),
            Wait::Cover => (Side::Shown { word }, Prompt::pause("Press Enter to cover it")),
            Wait::Copy(typed) => {
                let compare = || term.entry.compare(typed, &term.language, self.drill.marking());
                let comparison = (!typed.is_empty()).then(compare);
                let can_hear = !term.language.is_english() && self.has_voice(index, session);
                let keys = match (typed.is_empty(), can_hear) {
                    (_, true) if !self.is_trusting => "/say  /new skip  /help  /quit",
                    (_, false) if !self.is_trusting => "/new skip  /help  /quit",
                    (true, true) => "/say  /new skip  /forget  /help  /quit",
                    (true, false) => "/new skip  /forget  /help  /quit",
                    (false, true) => "/right accept  /typo  /say  /new skip  /forget  /help  /quit",
                    (false, false) => "/right accept  /typo  /new skip  /forget  /help  /quit",
                };
                (
                    Side::Answer { word, comparison },
                    Prompt::line("Type it to go on").with_commands(commands(keys)),
                )
            }
            Wait::Next | Wait::Answer | Wait::Retry(_) => {
                let side = match self.drill.ask(term) {
                    Ask::Spell if self.has_voice(index, session) => Side::Heard,
                    Ask::Spell => Side::Covered,
                    Ask::Recall | Ask::Hangman => Side::Recall,
                };
                let is_heard = matches!(side, Side::Heard);
                if is_heard {
                    session.speak(&word, &term.language.to_string());
                }
                let is_retry = matches!(self.wait, Wait::Retry(_));
                let keys = match (is_test, is_heard) {
                    _ if is_retry && self.is_trusting => {
                        "/right accept  /typo  /new reveal  /help  /quit"
                    }
                    _ if is_retry => "/new reveal  /help  /quit",
                    (true, true) => "/say again  /look  /new pass  /help  /quit",
                    (true, false) => "/new pass  /help  /quit",
                    (false, true) => "/say again  /look  /hint  /new reveal  /help  /quit",
                    (false, false) => "/hint  /new reveal  /help  /quit",
                };
                (
                    side,
                    Prompt::line(if is_retry { "Once more" } else { "Your answer" })
                        .with_commands(commands(keys)),
                )
            }
        };
        Question::new(heading, View::of(self.flashcard(index, side)), prompt)
    }

    /// The word as a round of hangman.
    pub(super) fn deal_round(&self, index: usize) -> Result<Box<dyn Round>, Refusal> {
        let card = self.card(index);
        let entry = Entry { note: card.term.early_note().into(), ..self.entry(index) };
        (self.dealer)(&Term { entry, ..card.term.clone() })
    }

    /// Asks about the words that their lists no longer have.
    pub(super) fn offer_to_forget(&self) -> Question {
        let gone = &self.plan.gone;
        let terms = gone.iter().take(MOST_NAMED).map(|&place| &self.schedule.cards[place].term);
        let mut words: Vec<_> = terms.map(|term| format!("\"{}\"", term.entry.word)).collect();
        let more = gone.len() - words.len();
        words.extend((more > 0).then(|| count(more, "more word", "more words")));
        let (verb, them) = if gone.len() == 1 { ("is", "it") } else { ("are", "them") };
        let news = Line::from(format!("{} {verb} no longer in your list.", list(words, "and")));
        let view = View::text(move |look| match look {
            Look::Screen(room) => news.wrapped(room.width),
            Look::Plain => vec![news.clone()],
        });
        // At a yes-or-no prompt, a stray Enter would be a yes.
        let prompt =
            Prompt::line(format!("Shall I forget {them}? (y/n)")).with_answers(["yes", "no"]);
        Question::new("Your list has changed", view, prompt)
    }

    fn heading(&self, index: usize) -> String {
        let turn = self.turn_of(index);
        let again = if turn.is_some() && !self.is_first_go { ", again" } else { "" };
        format!(
            "Word {} of {}{again}",
            turn.unwrap_or(self.attempts.len()) + 1,
            self.plan.words.len()
        )
    }

    fn flashcard(&self, index: usize, side: Side) -> Flashcard {
        let card = self.card(index);
        let (entry, language) = (&card.term.entry, &card.term.language);
        let (clue, note) = match side {
            Side::Answer { .. } => (entry.clue.clone(), entry.note.as_str()),
            Side::Recall => (entry.question(language), card.term.early_note()),
            _ => (entry.question(language), ""),
        };
        let caption = [&*card.term.list, &entry.section];
        let terms = self.schedule.terms();
        let alike = terms.filter(|term| term.language.is_like(language));
        Flashcard {
            instruction: match side {
                Side::Heard => "Type the word that you hear.",
                Side::Shown { .. } => "Look closely. Then it is covered.",
                Side::Covered => "Now write it from memory.",
                Side::Recall | Side::Answer { .. } => "",
            },
            side,
            heading: self.heading(index),
            marks: self
                .attempts
                .iter()
                .map(|first| (!self.drill.test).then_some(first.mark))
                .collect(),
            is_test: self.drill.test,
            is_new: is_new(card) && !self.drill.test,
            total: self.plan.words.len(),
            caption: caption
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(" · "),
            clue,
            note: note.into(),
            lang: language.to_string(),
            letters: language.accented_letters(alike.map(|term| term.entry.word.as_str())),
        }
    }
}

fn commands(keys: &'static str) -> impl Iterator<Item = gamekit::Command> {
    let parts = keys.split("  ").map(|key| key[1..].split_once(' ').unwrap_or((&key[1..], "")));
    parts.map(|(name, text)| gamekit::Command::new(name, text.into()))
}

fn round_question(heading: String, round: &dyn Round, is_test: bool) -> Question {
    let prompt = match round.report().outcome.is_over() {
        true => Prompt::pause("Press Enter to go on"),
        false if is_test => {
            round.prompt().with_commands(commands("/solve WORD  /help  /quit  /new"))
        }
        false => round.prompt(),
    };
    Question::new(heading, round.view().unwrap_or_default(), prompt)
}
