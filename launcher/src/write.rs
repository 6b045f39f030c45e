//! Writing a word list without leaving the menu.

use gamekit::{Host, Refusal};
use guesswork_catalog::KEPT_LISTS;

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
    if !name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c)) {
        return Err("A list's name can have letters, digits, spaces and hyphens.".into());
    }
    let (world, file) = (host.world().clone(), format!("{KEPT_LISTS}{name}"));
    if !world.is_saving() {
        return Err("With --no-save, a list that you wrote could not be kept.".into());
    }
    let (storage, path) = (world.storage(), world.storage().describe(&file));
    let unusable = |cause| Refusal(format!("Cannot use {path}: {cause}"));
    let saved = storage.read(&file, u64::MAX).map_err(unusable)?;
    // Saving it as it is shows that it can be saved, before any work goes into it.
    storage.replace(&file, &saved).map_err(unusable)?;
    let before = if saved.is_empty() { TEMPLATE.into() } else { String::from_utf8_lossy(&saved) };
    let after = host.console().edit(&before)?;
    storage.replace(&file, (after + "\n").as_bytes()).map_err(unusable)?;
    Ok(path)
}
