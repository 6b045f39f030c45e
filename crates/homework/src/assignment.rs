//! Doing a homework: the pupil's name, a lesson over all its words, and the code to hand in.

use std::cell::RefCell;
use std::rc::Rc;

use gamekit::{
    Command, Line, Look, Move, Prompt, Question, Quiz, Refusal, Reply, Session, Title, Tone, View,
    title,
};

use super::diary::Diary;
use super::format::{Homework, Submission};
use super::kept_round::keeping;
use study::{Dealer, Lesson, LessonOptions};

const TITLE: Title = title!("Homework");

/// A homework as a [`Quiz`]. It can be left at any word, and goes on from there.
pub struct Assignment {
    homework: Homework,
    dealer: Dealer,
    /// `None` until it is known who is doing it.
    work: Option<Work>,
}

struct Work {
    lesson: Lesson,
    diary: Rc<RefCell<Diary>>,
    /// How many of the lesson's first answers the diary has.
    noted: usize,
}

impl Assignment {
    /// `dealer` makes the rounds of hangman.
    pub fn new(homework: Homework, dealer: Dealer) -> Self {
        Self { homework, dealer, work: None }
    }

    /// What a pupil is told before the first word.
    pub fn instructions(drill: LessonOptions) -> Vec<Line> {
        let marking = match drill.test {
            true => "This is a test: each word comes once, with no hints.",
            false => {
                "Your first try counts, and a word that you miss comes back until you have it."
            }
        };
        let end = "At the end you get your score, and a code to hand in.";
        [drill.task(), marking]
            .into_iter()
            .chain(drill.strictness())
            .chain([end])
            .map(Line::from)
            .collect()
    }

    fn begin(&self, session: &mut Session) -> Work {
        let diary = Diary::of(self.homework.clone(), session.world());
        let news = match (diary.progress(), diary.finished().last()) {
            (Some(progress), _) => Some(format!("Welcome back! You have {progress}.")),
            (None, Some(last)) => Some(format!(
                "You had {}. Have another go, or /quit to see that code again.",
                last.summary()
            )),
            (None, None) => None,
        };
        news.into_iter().for_each(|news| session.say(Tone::Tip.line(news)));
        let earlier = diary.answers().to_vec();
        let diary = Rc::new(RefCell::new(diary));
        let dealer = keeping(Rc::clone(&self.dealer), Rc::clone(&diary));
        let (course, drill) = (self.homework.course(), self.homework.drill());
        let lesson = Lesson::over(course, drill, &earlier, dealer, session);
        Work { noted: lesson.attempts().len(), lesson, diary }
    }
}

impl Quiz for Assignment {
    fn title(&self) -> Title {
        TITLE
    }

    fn commands(&self) -> Vec<Command> {
        self.homework.drill().commands(false)
    }

    fn rules(&self, _: &Session) -> Vec<Line> {
        let title = Tone::Strong.line(self.homework.title());
        let about = title.with(Tone::Plain, format!(" ({}).", self.homework.about()));
        [about].into_iter().chain(Self::instructions(self.homework.drill())).collect()
    }

    /// The name has no default, since the last pupil at this computer may have been another.
    fn question(&mut self, session: &mut Session) -> Option<Question> {
        if self.work.is_none() && session.is_named() {
            self.work = Some(self.begin(session));
        }
        let Some(work) = &mut self.work else {
            session.hide_player();
            let view = welcome(Self::instructions(self.homework.drill()));
            return Some(Question::new("Welcome", view, Prompt::line("Your name")));
        };
        work.lesson.question(session)
    }

    fn take_answer(&mut self, action: Move, session: &mut Session) -> Result<Reply, Refusal> {
        let Some(Work { lesson, diary, noted }) = &mut self.work else {
            let name = Some(action.text()?).filter(|name| !name.is_empty());
            session.take_name(
                name.ok_or("Type your name, so that your teacher knows whose work this is.")?,
            )?;
            self.work = Some(self.begin(session));
            return Ok(Reply::default());
        };
        let reply = lesson.take_answer(action, session)?;
        for attempt in &lesson.attempts()[std::mem::replace(noted, lesson.attempts().len())..] {
            diary.borrow_mut().note_answer(attempt.clone());
        }
        Ok(reply)
    }

    fn summary(&self, session: &Session) -> Vec<Line> {
        let Some(Work { lesson, diary, .. }) = &self.work else { return Vec::new() };
        let diary = diary.borrow();
        let code = |label: String, go: &Submission| {
            [Line::default(), Tone::Strong.line(label), go.code().into()]
        };
        let mut lines = Vec::new();
        if lesson.is_answered() {
            lines.extend(lesson.summary(session));
            lines.extend(
                diary
                    .finished()
                    .last()
                    .into_iter()
                    .flat_map(|go| code("Hand in this code, all of it:".into(), go)),
            );
        } else {
            // Verdicts now would give a test away, as it can be taken up again.
            let progress = diary.progress().filter(|_| session.world().is_saving());
            lines.extend(progress.map(|done| {
                format!("You have {done}. Open the homework again to finish it.").into()
            }));
            lines.extend(
                diary
                    .finished()
                    .iter()
                    .flat_map(|go| code(format!("Your code for {}:", go.summary()), go)),
            );
        }
        lines.push(Line::default());
        lines
    }
}

/// Plain mode has told the instructions already, and a small screen leaves them to `/help`.
fn welcome(instructions: Vec<Line>) -> View {
    View::text(move |look| {
        let Look::Screen(room) = look else { return Vec::new() };
        let request =
            Line::from("Give the name that your teacher knows you by.").wrapped(room.width);
        let told = instructions.iter().flat_map(|line| line.wrapped(room.width));
        let all: Vec<_> = told.chain([Line::default()]).chain(request.clone()).collect();
        if all.len() <= room.height { all } else { request }
    })
}
