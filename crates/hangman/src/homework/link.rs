//! A homework's link: sending it out, and opening it.

use std::io::{self, Read, Write};
use std::path::Path;

use ::homework::{Assignment, Homework, LinkWarning, QrPicture};
use clap::ValueEnum;
use gamekit::{Quiz, Session, Stop, World};
use text::t;

use crate::art::Art;
use crate::check::note;
use crate::courses;
use crate::flags::{Flags, USUAL_LIVES};

/// The page is at most 2 MB.
const LARGEST_PAGE: u64 = 16 << 20;

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum HomeworkForm {
    /// The link
    Link,
    /// Its QR code, as an SVG picture
    Qr,
    /// The page with the homework inside, as one HTML file
    File,
}

pub(super) fn send(
    homework: &Homework,
    page: &str,
    form: HomeworkForm,
    world: &World,
) -> Result<(), Stop> {
    let link = homework.link(page);
    let advice_on = |link| LinkWarning::of(link).map(|warning| warning.to_string());
    let (text, advice) = match form {
        HomeworkForm::Link => (format!("{link}\n"), advice_on(&link)),
        HomeworkForm::Qr => {
            let picture = QrPicture::of(&link).map_err(|cause| Stop::Usage(cause.to_string()))?;
            (picture.svg(), advice_on(page).or(picture.advice))
        }
        HomeworkForm::File => {
            let unusable = |cause| {
                Stop::Unusable(format!("{page}: {cause}. --as file needs the page's index.html"))
            };
            let html = read(Path::new(page), world)
                .map_err(|cause| unusable(format!("cannot read it: {cause}")))?;
            (
                homework
                    .embedded_in(&html)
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
    let notes = [about, t!(homework_trust), t!(homework_privacy)];
    Ok(notes.iter().chain(&advice).try_for_each(|sentence| note(sentence))?)
}

/// Starts the homework in a link, or in a file that has one, as a homework file does.
pub(crate) fn open(
    link: &str,
    mut flags: Flags,
    session: &mut Session,
) -> Result<Box<dyn Quiz>, Stop> {
    if courses::are_chosen(&flags) || flags.lives != USUAL_LIVES {
        return Err(Stop::Usage("--homework brings its own words and settings".into()));
    }
    let text = read(Path::new(link), session.world()).unwrap_or_else(|_| link.into());
    let homework = Homework::open(&text).map_err(|cause| Stop::Unusable(cause.to_string()))?;
    // A link has no room for a picture, so it is the one that suits any class.
    (flags.art, flags.strict_accents) = (Art::Balloons, homework.options().strict);
    Ok(Box::new(Assignment::new(homework, courses::dealer(&flags))))
}

fn read(path: &Path, world: &World) -> io::Result<String> {
    let mut bytes = Vec::new();
    world.storage().open(path)?.take(LARGEST_PAGE).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
