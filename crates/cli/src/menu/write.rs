//! Writing a word list without leaving the menu.

use gamekit::{Host, Refusal};
use guesswork_catalog::{KEPT_LISTS, list_name};

pub(crate) const OFFER: &str = "To make or change a list in your editor, type /write and a name.";

const TEMPLATE: &str = "# One word a line. A clue may follow it, as in:  fern = a plant with fronds\n\
                        # Save and close this to go back to Guesswork.\n\n";

/// The list's name, if `answer` is the command.
pub(crate) fn named_in(answer: &str) -> Option<&str> {
    let (command, name) = answer.split_once(' ').unwrap_or((answer, "My words"));
    command.eq_ignore_ascii_case("/write").then(|| name.trim())
}

/// Opens a list in the player's editor, saves it in the data folder, and gives its path.
pub(crate) fn list(host: &mut Host, name: &str) -> Result<String, Refusal> {
    let name = list_name(name)?;
    let (world, file) = (host.world().clone(), format!("{KEPT_LISTS}{name}"));
    if !world.is_saving() {
        return Err("With --no-save, a list that you wrote could not be kept.".into());
    }
    let (storage, path) = (world.storage(), world.storage().describe(&file));
    let unusable = |cause| Refusal(format!("Cannot use {path}: {cause}"));
    let saved = storage.read(&file, u64::MAX).map_err(unusable)?;
    // Saving it as it is shows that it can be saved, before any work goes into it.
    storage.replace(&file, &saved).map_err(unusable)?;
    let saved = String::from_utf8(saved).map_err(|_| format!("{path} is not UTF-8 text."))?;
    let after = host.console().edit(if saved.is_empty() { TEMPLATE } else { &saved })?;
    storage.replace(&file, (after + "\n").as_bytes()).map_err(unusable)?;
    Ok(path)
}
