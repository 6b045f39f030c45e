//! The commands `homework`, `report` and `print`.

use std::io;
use std::path::{Path, PathBuf};

use app::handouts::{GatherHandout, Handout, MakeHomework, MakePaper};
use app::lessons::read_page;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use gamekit::{Options, PlayOptions, Stop, View, World, clean};
use homework::paper::PaperKind;
use homework::{ClassReport, Homework, Inbox, LinkWarning, QrPicture, Register, RegisterError};
use study::LessonOptions;
use terminal::{Exit, Host};
use text::t;

use super::{note, print};
use crate::ask;

#[derive(Args)]
pub(crate) struct HandoutFlags {
    /// The title [default: the list's name]
    #[arg(long)]
    title: Option<String>,
    /// Only this word of the list; repeat it for more
    #[arg(long, value_name = "WORD")]
    only: Vec<String>,
}

#[derive(Args)]
pub(crate) struct HomeworkFlags {
    #[command(flatten)]
    handout: HandoutFlags,
    /// Teach each word before asking it
    #[arg(long, conflicts_with_all = ["ask", "test"])]
    learn: bool,
    /// The address of the Guesswork page; for --as file, its index.html
    #[arg(long, value_name = "URL")]
    page: String,
    /// What to print
    #[arg(long = "as", value_name = "FORM", default_value = "link", ignore_case = true)]
    form: HomeworkForm,
}

#[derive(Args)]
pub(crate) struct ReportFlags {
    /// Text, saved e-mails, documents, workbooks or zips; - is standard input
    #[arg(required = true)]
    file: Vec<PathBuf>,
    /// The register, a name a line, to see who has not handed in
    #[arg(long, value_name = "FILE")]
    class: Option<PathBuf>,
    /// Print a row for each result, for a spreadsheet
    #[arg(long)]
    csv: bool,
    /// Print CSV with a row for each pupil and a column for each homework; with --again, set the term's hardest words
    #[arg(long)]
    term: bool,
    /// Print links to the page at URL that set the missed words again
    #[arg(long, value_name = "URL", conflicts_with = "csv")]
    again: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum HomeworkForm {
    /// The link
    Link,
    /// Its QR code, as an SVG picture
    Qr,
    /// The page with the homework inside, as one HTML file
    File,
}

pub(super) fn paper_kind() -> impl TypedValueParser<Value = PaperKind> {
    let kinds = [
        ("test", "Clues with lines to write on, and a key"),
        ("cards", "Two-sided cards to cut out"),
        ("search", "A word search, and a key"),
    ];
    PossibleValuesParser::new(kinds.map(|(name, help)| PossibleValue::new(name).help(help)))
        .try_map(|name| serde_json::from_value(name.to_lowercase().into()))
}

impl HandoutFlags {
    fn gather(self, options: &Options, world: &World) -> Result<Handout, Stop> {
        if options.has("lives") {
            return Err(Stop::Usage(t!(cli_lives_not_for_homework)));
        }
        ask(GatherHandout { words: options.get()?, title: self.title, only: self.only }, world)
    }
}

pub(super) fn set(flags: HomeworkFlags, options: &Options, world: &World) -> Result<(), Exit> {
    let HomeworkFlags { handout, learn, page, form } = flags;
    let handout = handout.gather(options, world)?;
    let options = LessonOptions { teach: learn, ..options.get()? };
    let packed = ask(MakeHomework { handout, options }, world)?;
    send(&Homework::open(&packed).map_err(unusable)?, &page, form, world)?;
    note([t!(homework_trust), t!(homework_privacy)])
}

fn send(homework: &Homework, page: &str, form: HomeworkForm, world: &World) -> Result<(), Exit> {
    let link = homework.link(page);
    let advice_on = |link| LinkWarning::of(link).map(|warning| warning.to_string());
    let (text, advice) = match form {
        HomeworkForm::Link => (format!("{link}\n"), advice_on(&link)),
        HomeworkForm::Qr => {
            let picture = QrPicture::of(&link).map_err(|cause| Stop::Usage(cause.to_string()))?;
            (picture.svg(), advice_on(page).or(picture.advice))
        }
        HomeworkForm::File => {
            let unreadable = |cause: io::Error| {
                unusable(t!(cli_page_unreadable, page, cause = cause.to_string()))
            };
            let html = read_page(Path::new(page), world).map_err(unreadable)?;
            (homework.embedded_in(&html).ok_or_else(|| unusable(t!(cli_not_the_page, page)))?, None)
        }
    };
    print(&text)?;
    let about = t!(cli_homework_set, title = homework.title(), about = homework.about());
    note([about].into_iter().chain(homework.caution()).chain(advice))
}

pub(super) fn paper(
    handout: HandoutFlags,
    kind: PaperKind,
    options: &Options,
    world: &World,
) -> Result<(), Exit> {
    let seed = options.get::<PlayOptions>()?.seed;
    let paper = ask(MakePaper { handout: handout.gather(options, world)?, kind, seed }, world)?;
    print(&paper.document())?;
    note(paper.notes)
}

pub(super) fn report(flags: ReportFlags, host: &mut Host) -> Result<(), Exit> {
    let register = |path: PathBuf| {
        let file = host.world().storage().open(&path);
        Register::of_file(file.map_err(|cause| RegisterError::Unreadable(cause.to_string()))?)
    };
    let register = flags.class.map(register).transpose().map_err(unusable)?;
    let mut inbox = Inbox::default();
    for path in &flags.file {
        let name = clean(&path.display().to_string());
        let unreadable =
            |cause: io::Error| unusable(t!(cli_unreadable, file = name, cause = cause.to_string()));
        match name.as_str() {
            "-" => inbox.search(&t!(cli_standard_input), io::stdin().lock()),
            _ => inbox.search(&name, host.world().storage().open(path).map_err(unreadable)?),
        }
        .map_err(unusable)?;
    }
    note(inbox.troubles())?;
    if inbox.submissions().is_empty() {
        return Err(unusable(t!(cli_no_results)).into());
    }
    let report = ClassReport::of(inbox.submissions().into(), register.unwrap_or_default());
    let Some(page) = flags.again else {
        match (flags.term, flags.csv) {
            (true, _) => print(&report.term_csv())?,
            (_, true) => print(&report.csv(None))?,
            _ => host.print(&View::of(report.picture())),
        }
        return Ok(());
    };
    let again: Vec<_> = match flags.term {
        true => report.revision().into_iter().collect(),
        false => report.homeworks().filter_map(|id| report.follow_up(id)).collect(),
    };
    note(again.is_empty().then(|| t!(cli_nobody_missed)))?;
    again.into_iter().try_for_each(|homework| {
        send(&homework.map_err(unusable)?, &page, HomeworkForm::Link, host.world())
    })
}

fn unusable(cause: impl ToString) -> Stop {
    Stop::Unusable(cause.to_string())
}
