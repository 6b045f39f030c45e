//! Asking for a list of the player's own: a file, one that was used before, or a new one.

use std::path::Path;

use gamekit::{Stop, World};
use guesswork_catalog::{KEPT_LISTS, kept_lists, recent_lists};

use crate::guide::Guide;
use crate::write;

pub(crate) const FLAG: &str = "--words";

/// The flags that choose the list, or none to unset it. `None` leaves it as it was.
pub(crate) fn ask(
    guide: &mut Guide,
    title: &str,
    question: &str,
) -> Result<Option<Vec<String>>, Stop> {
    let mut known = known(guide.host.world());
    if !known.is_empty() {
        let offers =
            known.iter().zip(1..).map(|((name, _), number)| format!("{number} for {name}"));
        guide.host.console().say(format!("Type {}.", Vec::from_iter(offers).join(", ")));
    }
    guide.host.console().say(write::OFFER);
    let Some(answer) = guide.ask(title, question)? else { return Ok(None) };
    if let Some(name) = write::named_in(&answer) {
        let written = write::list(guide.host, name).map_err(|why| guide.host.console().refuse(why));
        return Ok(written.ok().map(|path| flags_for(&path)));
    }
    let is_offered =
        |number: &usize| (1..=known.len()).contains(number) && !Path::new(&answer).exists();
    Ok(Some(match answer.parse().ok().filter(is_offered) {
        Some(number) => known.swap_remove(number - 1).1,
        None if answer.is_empty() => Vec::new(),
        None => flags_for(&as_a_shell_would(&answer)),
    }))
}

fn flags_for(path: &str) -> Vec<String> {
    vec![format!("{FLAG}={path}")]
}

/// The name and flags of each file that was used lately, and then of each other list that is kept.
fn known(world: &World) -> Vec<(String, Vec<String>)> {
    let recent = recent_lists(world).into_iter().map(|list| (list.name, list.flags));
    let mut known: Vec<_> =
        recent.filter(|(_, flags)| flags.first().is_some_and(|it| it.starts_with(FLAG))).collect();
    for name in kept_lists(world) {
        let flags = flags_for(&world.storage().describe(&format!("{KEPT_LISTS}{name}")));
        if known.iter().all(|(_, other)| !other.starts_with(&flags)) {
            known.push((name, flags));
        }
    }
    known
}

/// A file that is dragged into a terminal arrives quoted or escaped, and people type `~`.
fn as_a_shell_would(text: &str) -> String {
    let text = match shlex::split(text).as_deref() {
        // There a backslash parts folders, and escapes nothing.
        _ if cfg!(windows) => text.trim_matches('"').to_owned(),
        Some([word]) => word.clone(),
        _ => text.to_owned(),
    };
    match text.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest).display().to_string(),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    #[cfg(unix)]
    #[test]
    fn a_dragged_file_loses_its_quoting() {
        let typed = [r"'Al'\''s 4.txt'", r#""Al's 4.txt""#, r"Al\'s\ 4.txt", "Al's 4.txt"];
        assert_eq!(typed.map(super::as_a_shell_would), ["Al's 4.txt"; 4]);
    }
}
