//! Doing a homework: the pupil's name, a lesson over all its words, and the code to hand in.

use std::cell::RefCell;
use std::rc::Rc;

use gamekit::{
    Command, Line, Look, Move, Prompt, Question, Quiz, Refusal, Reply, Session, Title, Tone, View,
    title,
};
use study::{Dealer, Lesson, LessonOptions};
use text::{message, t};

use super::format::{Homework, Submission, results_link};
use super::pupil_record::PupilRecord;
use super::recorded_round::saving_moves;

const TITLE: Title = title!("Homework", || t!(page_homework_title));

/// A homework as a [`Quiz`]. It can be left at any word, and goes on from there.
pub struct Assignment {
    homework: Homework,
    dealer: Dealer,
    /// `None` until it is known who is doing it.
    work: Option<Work>,
    is_asking_name: bool,
}

struct Work {
    lesson: Lesson,
    record: Rc<RefCell<PupilRecord>>,
    /// How many of the lesson's first answers the record has.
    saved: usize,
}

impl Assignment {
    /// `dealer` makes the rounds of hangman.
    pub fn new(homework: Homework, dealer: Dealer) -> Self {
        Self { homework, dealer, work: None, is_asking_name: false }
    }

    fn begin(&self, session: &mut Session) -> Work {
        let record = PupilRecord::of(self.homework.clone(), session.world());
        if let Some((done, total)) = record.progress() {
            session.say(Tone::Tip.line(t!(homework_welcome_back, done, total)));
        } else if let Some(last) = record.finished.last() {
            let ((right, total), date) = (last.score(), last.at.date());
            session.say(Tone::Tip.line(t!(homework_done_before, right, total, date)));
        } else if let Some(number) = record.seat.as_ref().and_then(|seat| seat.number.as_ref()) {
            session.say(Tone::Tip.line(t!(homework_your_number, number)));
        }
        let earlier = record.answers.clone();
        let record = Rc::new(RefCell::new(record));
        let dealer = saving_moves(Rc::clone(&self.dealer), Rc::clone(&record));
        let (list, options) = (self.homework.study_list(), self.homework.options());
        let lesson = Lesson::whole_list(list, options, &earlier, dealer, session);
        Work { saved: lesson.attempts().len(), lesson, record }
    }
}

impl Quiz for Assignment {
    fn title(&self) -> Title {
        TITLE
    }

    fn commands(&self) -> Vec<Command> {
        match self.is_asking_name {
            true => vec![Command::new("quit", t!(homework_help_quit))],
            false => self.homework.options().commands(false),
        }
    }

    fn rules(&self, _: &Session) -> Vec<Line> {
        let (title, about) = (self.homework.masked_title(), self.homework.about());
        let heading = Tone::Plain.stressing(Tone::Strong, message!(homework_heading, title, about));
        [heading].into_iter().chain(instructions(self.homework.options())).collect()
    }

    /// The name has no default, since the last pupil at this computer may have been another.
    fn question(&mut self, session: &mut Session) -> Option<Question> {
        if self.work.is_none() && session.is_named() {
            self.work = Some(self.begin(session));
        }
        self.is_asking_name = self.work.is_none();
        let Some(work) = &mut self.work else {
            session.hide_player();
            let view = welcome(instructions(self.homework.options()));
            let prompt = Prompt::line(t!(homework_name_prompt));
            return Some(Question::new(t!(homework_welcome), view, prompt));
        };
        work.lesson.question(session)
    }

    fn take_answer(&mut self, action: Move, session: &mut Session) -> Result<Reply, Refusal> {
        let Some(Work { lesson, record, saved }) = &mut self.work else {
            match action.text()? {
                "" => return Err(t!(homework_name_needed).into()),
                name => session.take_name(name)?,
            }
            self.work = Some(self.begin(session));
            return Ok(Reply::default());
        };
        let reply = lesson.take_answer(action, session)?;
        for attempt in &lesson.attempts()[std::mem::replace(saved, lesson.attempts().len())..] {
            record.borrow_mut().save_answer(attempt.clone());
        }
        Ok(reply)
    }

    fn summary(&self, session: &Session) -> Vec<Line> {
        let Some(Work { lesson, record, .. }) = &self.work else { return Vec::new() };
        let record = record.borrow();
        let code = |label: String, done: &Submission| {
            [Line::default(), Tone::Strong.line(label), Line::from(done.code())]
        };
        let mut lines = Vec::new();
        if lesson.is_answered() {
            lines.extend(lesson.summary(session));
            let latest = record.finished.last();
            lines.extend(latest.into_iter().flat_map(|done| code(t!(homework_hand_in), done)));
            let link = latest.zip(session.world().page());
            let link = link.and_then(|(done, page)| results_link(page, done.code()));
            lines.extend(link.map(|link| t!(homework_hand_in_link, link).into()));
        } else {
            // Verdicts now would give a test away, as it can be taken up again.
            if let Some((done, total)) = record.progress().filter(|_| session.world().is_saving()) {
                lines.push(t!(homework_left_unfinished, done, total).into());
            }
            for done in &record.finished {
                let ((right, total), date) = (done.score(), done.at.date());
                lines.extend(code(t!(homework_earlier_code, right, total, date), done));
            }
        }
        lines.push(Line::default());
        lines
    }
}

/// What a pupil is told before the first word.
pub(crate) fn instructions(options: LessonOptions) -> Vec<Line> {
    let marking = if options.test { t!(homework_rule_test) } else { t!(homework_rule_practice) };
    let mut lines = vec![Line::from(options.task()), marking.into()];
    lines.extend(options.strictness().map(Line::from));
    lines.push(t!(homework_rule_end).into());
    lines
}

/// Plain mode has told the instructions already, and a small screen leaves them to `/help`.
fn welcome(instructions: Vec<Line>) -> View {
    View::text(move |look| {
        let Look::Screen(room) = look else { return Vec::new() };
        let request = Line::from(t!(homework_name_request)).wrapped(room.width);
        let told = instructions.iter().flat_map(|line| line.wrapped(room.width));
        let all: Vec<_> = told.chain([Line::default()]).chain(request.clone()).collect();
        if all.len() <= room.height { all } else { request }
    })
}
