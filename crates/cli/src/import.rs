//! `launcher import`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use app::Error;
use app::archive::{Import, Imported, MOST_BYTES};
use gamekit::{Move, Prompt, Stop};
use terminal::{Exit, Host};
use text::t;

use crate::ask;

pub(crate) fn import(path: &Path, host: &mut Host) -> Result<(), Exit> {
    let unreadable = |cause: io::Error| {
        let (file, cause) = (path.to_string_lossy(), cause.to_string());
        Stop::Unusable(t!(saved_cannot_read, file, cause))
    };
    let opened = File::open(path).map_err(unreadable)?;
    if opened.metadata().map_err(unreadable)?.len() > MOST_BYTES {
        return Err(Stop::from(Error::LargeExport { most_bytes: MOST_BYTES }).into());
    }
    // A pipe has no length.
    let mut file = Vec::new();
    opened.take(MOST_BYTES + 1).read_to_end(&mut file).map_err(unreadable)?;
    let Imported { account, others } = ask(Import { file }, host.world())?;
    host.console().say(&account);
    let Some(name) = others.first() else { return Ok(()) };
    // A script must not be kept waiting for an answer.
    if host.is_on_screen() && agrees(&t!(cli_switch_player, name), host)? {
        host.save_player(name).map_err(|refusal| Stop::from(Error::Refused(refusal)))?;
        host.console().say(t!(cli_switched_player, name));
    } else {
        host.console().say(t!(cli_how_to_switch, name));
    }
    Ok(())
}

fn agrees(question: &str, host: &mut Host) -> Result<bool, Exit> {
    loop {
        let answer = host.console().ask("", &Prompt::yes_or_no(question))?;
        match Move::Guess(&answer).agreement() {
            Ok(agreed) => return Ok(agreed),
            Err(refusal) => host.console().refuse(refusal),
        }
    }
}
