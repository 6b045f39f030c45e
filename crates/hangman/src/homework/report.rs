//! The command `report`.

use std::io::{self, Write};
use std::path::PathBuf;

use ::homework::{ClassReport, Inbox};
use gamekit::{Session, Stop, View, clean};

use super::link::{HomeworkForm, send};
use crate::check::note;

pub(super) fn report(
    files: &[PathBuf],
    as_csv: bool,
    again: Option<&str>,
    session: &mut Session,
) -> Result<(), Stop> {
    let mut inbox = Inbox::default();
    for path in files {
        let name = clean(&path.display().to_string());
        let searched = match name.as_str() {
            "-" => inbox
                .search("standard input", io::stdin().lock())
                .map_err(|cause| cause.to_string()),
            _ => (session.world().storage().open(path))
                .map_err(|cause| format!("{name}: cannot read it: {cause}"))
                .and_then(|file| inbox.search(&name, file).map_err(|cause| cause.to_string())),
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
        if follow_ups.is_empty() {
            note("Nobody missed a word.")?;
        }
        for (_, homework) in follow_ups {
            send(
                &homework.map_err(|cause| Stop::Unusable(cause.to_string()))?,
                page,
                HomeworkForm::Link,
                session.world(),
            )?;
        }
    } else {
        session.print(View::of(report));
    }
    Ok(())
}
