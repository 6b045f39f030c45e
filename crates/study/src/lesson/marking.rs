//! Taking the learner's answers and commands.

use gamekit::{Cue, Line, Move, Outcome, Refusal, Reply, Session, Tone};
use lexicon::{Verdict, tidy};

use super::correction::faults;
use super::drill::{Ask, Attempt, Mark};
use super::state::{Lesson, Wait};
use crate::schedule::{Event, Rating};

/// No entry is nearly this long, in bytes, so the rest of such an answer is not kept.
const LONGEST_ANSWER: usize = 500;
const NO_HINTS: &str = "A test has no hints.";

impl Lesson {
    pub(super) fn take(
        &mut self,
        index: usize,
        action: Move,
        session: &mut Session,
    ) -> Result<Reply, Refusal> {
        let is_practice = !self.drill.test;
        match (&self.wait, action) {
            (Wait::Round(_), _) => self.play_round(index, action),
            (Wait::Cover, Move::Guess(_)) => Ok(self.then(Wait::Answer)),
            (_, Move::Guess("")) | (_, Move::Command("say", _)) => {
                self.say_again(index, action, session)
            }
            (_, Move::Guess(text)) => self.take_typed(index, text),
            (Wait::Copy(_), Move::GiveUp) => Ok(self.move_on(true)),
            (Wait::Copy(_), Move::Hint) => Err("The word is on show. Type it to go on.".into()),
            (_, Move::GiveUp) => Ok(self.miss(index, "")),
            (_, Move::Hint) if is_practice => {
                let round = self.deal_round(index)?;
                self.note_first(index, Mark::Wrong, Event::Wrong, "");
                Ok(self
                    .then(Wait::Round(round))
                    .say("Find it letter by letter. It will come back."))
            }
            (_, Move::Hint) => Err(NO_HINTS.into()),
            (_, Move::Command("look", _)) => self.look(index, session),
            (_, Move::Command(name @ ("right" | "typo"), _)) if self.is_trusting => {
                self.overrule(index, name == "right")
            }
            (_, Move::Command("forget", _)) if self.is_trusting => Ok(self.forget(index)),
            (_, Move::Command(name, _)) => Err(Refusal::unknown_command(name)),
        }
    }

    /// Takes the answer to the offer to forget what has left its list.
    pub(super) fn settle_gone(&mut self, action: Move) -> Result<Reply, Refusal> {
        let agreed = Move::Guess(action.text()?).agreement()?;
        for place in self.plan.take_gone(agreed) {
            match agreed {
                true => self.schedule.record(place, Event::Forgotten, ""),
                false => self.schedule.keep(place),
            }
        }
        Ok(Reply::default().say(if agreed { "Forgotten." } else { "Kept. I will not ask again." }))
    }

    fn take_typed(&mut self, index: usize, text: &str) -> Result<Reply, Refusal> {
        if text.chars().any(|c| c.is_control() && c != '\t') {
            return Err("Arrow, function and control keys are not letters.".into());
        }
        let typed = tidy(&text[..text.floor_char_boundary(LONGEST_ANSWER)]);
        let verdict = self.judge(index, &typed);
        match (verdict, &self.wait) {
            (Verdict::Correct, Wait::Copy(_)) => {
                Ok(self.move_on(true).say("That's it. It will come back."))
            }
            (Verdict::Nearly(slip), Wait::Copy(_)) => Err(format!("Not quite: {slip}.").into()),
            (_, Wait::Copy(_)) => {
                let word = &self.card(index).term.entry.word;
                Err(format!("Not yet. Type {word}, or /new to skip it.").into())
            }
            (Verdict::Correct, _) => {
                self.note_first(index, Mark::Right, Event::Right, &typed);
                let praise = self.praise(index);
                let reply = self.move_on(false);
                Ok(if self.drill.test { reply } else { reply.say(praise).sound(Cue::Hit) })
            }
            (Verdict::AnotherWord, _) => {
                let advice = format!("Another word: {typed} fits too, but I mean a different one.");
                Ok(Reply::default().say(Tone::Tip.line(advice)))
            }
            (Verdict::Nearly(slip), Wait::Answer) => {
                self.note_first(index, Mark::Nearly, Event::Nearly, &typed);
                if self.drill.test {
                    return Ok(self.move_on(false));
                }
                let advice = Tone::Tip
                    .line(format!("Nearly: {slip}."))
                    .with(Tone::Plain, format!(" You typed {typed}."));
                Ok(self.then(Wait::Retry(typed.into())).say(advice))
            }
            (Verdict::Nearly(_) | Verdict::Wrong, _) => Ok(self.miss(index, &typed)),
        }
    }

    pub(super) fn judge(&self, index: usize, typed: &str) -> Verdict {
        let (card, marking) = (self.card(index), self.drill.marking());
        let language = &card.term.language;
        // Only a clue can be taken for another word's: a word that was heard or seen cannot.
        let is_recall = self.drill.ask(&card.term) == Ask::Recall;
        let terms = self.schedule.terms();
        let others = terms.filter(|other| is_recall && other.language.is_like(language));
        self.entry(index).judge(typed, language, marking, others.map(|other| &other.entry))
    }

    fn praise(&self, index: usize) -> Line {
        let entry = &self.card(index).term.entry;
        let note = if entry.note.is_empty() { String::new() } else { format!(" ({})", entry.note) };
        Tone::Good.line("Correct: ").with(Tone::Strong, &entry.word).with(Tone::Faint, note)
    }

    fn miss(&mut self, index: usize, typed: &str) -> Reply {
        self.note_first(index, Mark::Wrong, Event::Wrong, typed);
        if self.drill.test {
            return self.move_on(false);
        }
        let word = &self.card(index).term.entry.word;
        let verdict = Tone::Strong.line(format!("The word was {word}."));
        let verdict = verdict.with(Tone::Plain, self.faults_in(index, typed));
        let reply = self.then(Wait::Copy(typed.into())).say(verdict).sound(Cue::Miss);
        match typed {
            "" => reply,
            _ if !self.is_trusting => reply.narrate(format!("You typed {typed}.")),
            _ => reply.narrate(format!("You typed {typed}. If you knew it, type /right or /typo.")),
        }
    }

    /// The sentences on what is wrong with `typed`, each after a space.
    pub(super) fn faults_in(&self, index: usize, typed: &str) -> String {
        let term = &self.card(index).term;
        let comparison = term.entry.compare(typed, &term.language, self.drill.marking());
        faults(&comparison).iter().map(|fault| format!(" {fault}")).collect()
    }

    fn play_round(&mut self, index: usize, action: Move) -> Result<Reply, Refusal> {
        let Wait::Round(round) = &mut self.wait else { return Ok(Reply::default()) };
        let is_asked_so = self.drill.ask == Some(Ask::Hangman);
        let was_over = round.report().outcome.is_over();
        let reply = match action {
            _ if was_over => Reply::default(),
            Move::Hint | Move::Guess("?") if self.drill.test => return Err(NO_HINTS.into()),
            _ => action.play_in(round.as_mut())?,
        };
        let report = round.report();
        let (hinted, misses) =
            crate::PlayedWord::of(&report).map_or((false, None), |word| (word.hinted, word.misses));
        let is_right = is_asked_so && report.outcome == Outcome::Won && !hinted;
        if was_over {
            return Ok(self.move_on(!is_right && !self.drill.test));
        }
        if report.outcome.is_over() {
            let is_hard = Rating::of_round(is_right, misses.unwrap_or(0)) == Rating::Hard;
            let mark = if is_right { Mark::Right } else { Mark::Wrong };
            self.note_first(index, mark, if is_hard { Event::Nearly } else { Event::Wrong }, "");
        }
        Ok(reply)
    }

    /// An empty line asks to hear the word again, where there is a voice.
    fn say_again(
        &mut self,
        index: usize,
        action: Move,
        session: &mut Session,
    ) -> Result<Reply, Refusal> {
        let term = &self.card(index).term;
        let is_on_show = matches!(self.wait, Wait::Copy(_));
        let may_be_said = is_on_show || self.drill.ask(term) == Ask::Spell;
        match (may_be_said, self.has_voice(index, session)) {
            // A question that is put by voice speaks for itself.
            (true, true) if !is_on_show => {}
            (true, true) => session.speak(&term.entry.word, &term.language.to_string()),
            _ if action == Move::Guess("") => {
                return Err("You typed nothing. Type the word, or /new to pass.".into());
            }
            (true, false) => return Err("There is no voice here for this word.".into()),
            (false, _) => return Err("That would give the word away.".into()),
        }
        Ok(Reply::default())
    }

    fn look(&mut self, index: usize, session: &Session) -> Result<Reply, Refusal> {
        let is_spelling = self.drill.ask(&self.card(index).term) == Ask::Spell;
        if !(is_spelling && matches!(self.wait, Wait::Answer) && self.has_voice(index, session)) {
            return Err("/look is for a word that you were to hear.".into());
        }
        self.is_looking = true;
        Ok(self.then(Wait::Cover).say("From now on I will show the words."))
    }

    fn overrule(&mut self, index: usize, is_answer_too: bool) -> Result<Reply, Refusal> {
        let typed = match &self.wait {
            Wait::Retry(typed) | Wait::Copy(typed) if !typed.is_empty() => typed.clone(),
            _ => return Err("That is for just after an answer that I marked wrong.".into()),
        };
        let place = self.plan.words[index];
        if let Some(first) = self.attempts.last_mut().filter(|_| self.is_first_go) {
            (first.mark, first.overruled) = (Mark::Right, true);
            self.schedule.record(place, Event::Overruled, "");
        }
        let news = if is_answer_too {
            self.schedule.record(place, Event::Accepted, &typed);
            format!("Counted as right. From now on {typed} will do.")
        } else {
            "Counted as right.".into()
        };
        Ok(self.move_on(false).say(Tone::Good.line(news)).sound(Cue::Hit))
    }

    fn forget(&mut self, index: usize) -> Reply {
        self.note_first(index, Mark::Wrong, Event::Wrong, "");
        self.schedule.record(self.plan.words[index], Event::Forgotten, "");
        let news = format!("{} is out of your schedule.", self.card(index).term.entry.word);
        self.move_on(false).say(news)
    }

    /// Scores and saves an answer, if it is the word's first.
    fn note_first(&mut self, index: usize, mark: Mark, event: Event, typed: &str) {
        if self.turn_of(index).is_none() {
            self.attempts.push(Attempt { index, mark, typed: typed.into(), overruled: false });
            self.schedule.record(
                self.plan.words[index],
                event,
                if mark == Mark::Right { "" } else { typed },
            );
            self.is_first_go = true;
        }
    }

    fn then(&mut self, wait: Wait) -> Reply {
        self.wait = wait;
        Reply::default()
    }

    fn move_on(&mut self, comes_back: bool) -> Reply {
        self.plan.move_on(comes_back);
        self.is_first_go = false;
        self.then(Wait::Next)
    }
}
