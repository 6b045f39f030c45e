//! The commands `homework`, `report` and `print`, and the start of `study --homework`.

mod handout;
mod link;
mod report;

use std::io::{self, Write};
use std::path::PathBuf;

use ::homework::Homework;
use ::homework::paper::{Paper, PaperKind};
use clap::Subcommand;
use gamekit::{Session, Stop};
use study::LessonOptions;

use crate::check::note;
use crate::flags::{Flags, USUAL_LIVES};
use handout::Handout;
pub(crate) use link::open;
use link::{HomeworkForm, send};
use report::report;

#[derive(Subcommand)]
pub(crate) enum Teaching {
    /// Set a list as homework: print a link that holds all of it
    Homework {
        #[command(flatten)]
        handout: Handout,
        #[command(flatten)]
        drill: LessonOptions,
        /// The address of the Guesswork page; for --as file, its index.html
        #[arg(long, value_name = "URL")]
        page: String,
        /// What to print
        #[arg(long = "as", value_name = "FORM", default_value = "link", ignore_case = true)]
        form: HomeworkForm,
    },
    /// Find result codes in any files, and show the class by pupil and by word
    Report {
        /// Text, saved e-mails, documents, workbooks or zips; - is standard input
        #[arg(required = true)]
        file: Vec<PathBuf>,
        /// Print a row for each result, for a spreadsheet
        #[arg(long)]
        csv: bool,
        /// Print links to the page at URL that set the missed words again
        #[arg(long, value_name = "URL", conflicts_with = "csv")]
        again: Option<String>,
    },
    /// Print a list as an HTML page for paper
    Print {
        #[command(flatten)]
        handout: Handout,
        /// What to make
        #[arg(long = "as", value_name = "KIND", default_value = "test", ignore_case = true)]
        kind: PaperKind,
    },
}

impl Teaching {
    pub(crate) fn run(self, flags: &Flags, session: &mut Session) -> Result<(), Stop> {
        if flags.lives != USUAL_LIVES {
            return Err(Stop::Usage("--lives is for playing; homework has the usual lives".into()));
        }
        match self {
            Self::Homework { handout, drill, page, form } => {
                let (title, language, entries) = handout.gather(flags, session.world())?;
                let homework = Homework::new(&title, language, flags.list.flip, drill, &entries);
                send(
                    &homework.map_err(|cause| Stop::Usage(cause.to_string()))?,
                    &page,
                    form,
                    session.world(),
                )
            }
            Self::Report { file, csv, again } => report(&file, csv, again.as_deref(), session),
            Self::Print { handout, kind } => {
                let (title, language, entries) = handout.gather(flags, session.world())?;
                let paper = Paper::new(kind, &title, language.as_ref(), &entries, session.dice());
                let paper = paper.map_err(|cause| Stop::Usage(cause.to_string()))?;
                io::stdout().write_all(paper.document().as_bytes())?;
                Ok(paper.notes.iter().try_for_each(|sentence| note(sentence))?)
            }
        }
    }
}
