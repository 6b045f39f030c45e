//! The commands `homework`, `report` and `print`, and the start of `study --homework`.

use std::collections::HashSet;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, ValueEnum};
use gamekit::{Game, Session, Stop, View, World, clean};
use lexicon::{Entry, Language, tidy};
use study::Drill;
use study::homework::{
    Assignment, ClassReport, Homework, Inbox, PRIVACY, QrPicture, TRUST, advice_on, link_in,
};
use study::paper::{Paper, PaperKind};

use crate::check::note;
use crate::courses;
use crate::flags::{Flags, USUAL_LIVES};
use crate::source::{self, Source};

/// The page is at most 2 MB.
const LARGEST_PAGE: u64 = 16 << 20;

#[derive(Subcommand)]
pub(crate) enum Teaching {
    /// Set a list as homework: print a link that holds all of it
    Homework {
        #[command(flatten)]
        handout: Handout,
        #[command(flatten)]
        drill: Drill,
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

#[derive(Args)]
pub(crate) struct Handout {
    /// The title [default: the list's name]
    #[arg(long)]
    title: Option<String>,
    /// Only this word of the list; repeat it for more
    #[arg(long, value_name = "WORD")]
    only: Vec<String>,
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

impl Teaching {
    pub(crate) fn run(self, flags: &Flags, session: &mut Session) -> Result<(), Stop> {
        match self {
            Self::Homework { handout, drill, page, form } => {
                let (title, language, entries) = handout.gather(flags, session.world())?;
                let homework = Homework::new(&title, language, flags.list.flip, drill, &entries);
                send(&homework.map_err(Stop::Usage)?, &page, form, session.world())
            }
            Self::Report { file, csv, again } => report(&file, csv, again.as_deref(), session),
            Self::Print { handout, kind } => {
                let (title, language, entries) = handout.gather(flags, session.world())?;
                let paper = Paper::new(kind, &title, language.as_ref(), &entries, session.dice());
                let paper = paper.map_err(Stop::Usage)?;
                io::stdout().write_all(paper.document().as_bytes())?;
                Ok(paper.notes.iter().try_for_each(|sentence| note(sentence))?)
            }
        }
    }
}

/// Starts the homework in a link, or in a file that has one, as a homework file does.
pub(crate) fn open(
    link: &str,
    flags: &Flags,
    session: &mut Session,
) -> Result<Box<dyn Game>, Stop> {
    if courses::are_chosen(flags) || flags.lives != USUAL_LIVES {
        return Err(Stop::Usage("--homework brings its own words and settings".into()));
    }
    let text = read(Path::new(link), session.world()).unwrap_or_else(|_| link.into());
    let homework = Homework::open(&text).map_err(Stop::Unusable)?;
    Ok(Box::new(Assignment::new(homework, courses::dealer(flags), session)))
}

impl Handout {
    /// The title, language and words that the flags choose.
    fn gather(
        &self,
        flags: &Flags,
        world: &World,
    ) -> Result<(String, Option<Language>, Vec<Entry>), Stop> {
        if flags.words.is_empty() && flags.pack.is_empty() {
            return Err(Stop::Usage("give a list with --words FILE, or --pack NAME".into()));
        }
        let sources = source::chosen(flags, &flags.words, world)?;
        sources.iter().filter_map(Source::warning).try_for_each(|warning| note(&warning))?;
        let sources: Vec<_> = sources.iter().filter(|source| !source.list.is_empty()).collect();
        let mut languages = sources.iter().filter_map(|source| source.list.language());
        let language = languages.next().cloned();
        if let Some((one, other)) = language
            .iter()
            .zip(languages.find(|other| language.iter().any(|one| !one.is_like(other))))
            .next()
        {
            return Err(Stop::Usage(format!(
                "these lists are in {} and {}; take one language at a time",
                one.name(),
                other.name()
            )));
        }

        let key = |word: &str| tidy(word).to_lowercase();
        let (wanted, mut seen): (HashSet<_>, _) =
            (self.only.iter().map(|word| key(word)).collect(), HashSet::new());
        let entries = sources.iter().flat_map(|source| source.list.entries());
        let entries =
            entries.filter(|entry| wanted.is_empty() || wanted.contains(&key(&entry.word)));
        let is_new =
            |entry: &Entry| seen.insert([&entry.word, &entry.note, &entry.clue].map(String::clone));
        let entries: Vec<_> = entries.filter(is_new).collect();
        if let Some(missing) =
            self.only.iter().find(|word| entries.iter().all(|entry| key(&entry.word) != key(word)))
        {
            return Err(Stop::Usage(format!(
                "--only '{missing}' is not in the list; `hangman check` shows its words"
            )));
        }
        let names = sources.iter().map(|source| &source.name).chain(&flags.list.section);
        let name = names.cloned().collect::<Vec<_>>().join(", ").chars().take(100).collect();
        Ok((self.title.clone().unwrap_or(name), language, entries))
    }
}

fn send(homework: &Homework, page: &str, form: HomeworkForm, world: &World) -> Result<(), Stop> {
    let link = link_in(page, homework);
    let (text, advice) = match form {
        HomeworkForm::Link => (format!("{link}\n"), advice_on(&link)),
        HomeworkForm::Qr => {
            let picture = QrPicture::of(&link).map_err(Stop::Usage)?;
            (picture.svg(), advice_on(page).or(picture.advice.map(Into::into)))
        }
        HomeworkForm::File => {
            let unusable = |cause| {
                Stop::Unusable(format!("{page}: {cause}. --as file needs the page's index.html"))
            };
            let html = read(Path::new(page), world)
                .map_err(|cause| unusable(format!("cannot read it: {cause}")))?;
            (
                study::homework::inside(&html, homework)
                    .ok_or_else(|| unusable("it is not the Guesswork page".into()))?,
                None,
            )
        }
    };
    io::stdout().write_all(text.as_bytes())?;
    let about = format!(
        "{} ({}). Try it with `hangman study --no-save --homework LINK`.",
        homework.title(),
        homework.about()
    );
    Ok([&about, TRUST, PRIVACY].into_iter().chain(advice.as_deref()).try_for_each(note)?)
}

fn report(
    files: &[PathBuf],
    as_csv: bool,
    again: Option<&str>,
    session: &mut Session,
) -> Result<(), Stop> {
    let mut inbox = Inbox::default();
    for path in files {
        let name = clean(&path.display().to_string());
        let searched = match name.as_str() {
            "-" => inbox.search("standard input", io::stdin().lock()),
            _ => (session.world().storage().open(path))
                .map_err(|cause| format!("{name}: cannot read it: {cause}"))
                .and_then(|file| inbox.search(&name, file)),
        };
        searched.map_err(Stop::Unusable)?;
    }
    inbox.troubles().iter().try_for_each(|trouble| note(trouble))?;
    if inbox.submissions().is_empty() {
        return Err(Stop::Unusable("there is no result to report".into()));
    }
    let report = ClassReport::of(inbox.submissions());
    if as_csv {
        io::stdout().write_all(report.csv().as_bytes())?;
    } else if let Some(page) = again {
        let follow_ups: Vec<_> = report.follow_ups().collect();
        follow_ups.is_empty().then(|| note("Nobody missed a word.")).transpose()?;
        for (_, homework) in follow_ups {
            send(&homework.map_err(Stop::Unusable)?, page, HomeworkForm::Link, session.world())?;
        }
    } else {
        session.print(View::of(report));
    }
    Ok(())
}

fn read(path: &Path, world: &World) -> io::Result<String> {
    let mut bytes = Vec::new();
    world.storage().open(path)?.take(LARGEST_PAGE).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
