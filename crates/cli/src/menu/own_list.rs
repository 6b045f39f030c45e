//! Asking for a list of the player's own: a file, one that was used before, or a new one.

use std::path::Path;

use app::lists::{kept, recent};
use app::options::{LIST, OWN_LIST};
use gamekit::{Setting, World};
use study::ListKind;
use terminal::Exit;
use text::t;

use super::{Menus, write};

/// A list's name in the menu, and the settings that choose it.
type Named = (String, Vec<Setting>);

/// An empty name unsets the list, and `None` leaves it as it was.
pub(super) fn ask(menus: &mut Menus, title: &str, question: &str) -> Result<Option<Named>, Exit> {
    let mut known = known(menus.host.world());
    if !known.is_empty() {
        let offers = known
            .iter()
            .zip(1_usize..)
            .map(|((name, _), number)| t!(menu_list_number, number, name));
        menus.host.console().say(t!(menu_list_numbers, offers = text::list(offers)));
    }
    menus.host.console().say(t!(menu_write_offer));
    let Some(answer) = menus.ask(title, question)? else { return Ok(None) };
    if let Some(name) = write::named_in(&answer) {
        let written =
            write::list(menus.host, &name).map_err(|why| menus.host.console().refuse(why));
        return Ok(written.ok().map(by_id));
    }
    let is_offered =
        |number: &usize| (1..=known.len()).contains(number) && !Path::new(&answer).exists();
    Ok(Some(match answer.parse().ok().filter(is_offered) {
        Some(number) => known.swap_remove(number - 1),
        None => {
            let path = as_a_shell_would(&answer);
            (path.clone(), vec![Setting::new(OWN_LIST.name, &path)])
        }
    }))
}

fn by_id(list: kept::KeptList) -> Named {
    let setting = Setting::new(LIST.name, &list.id().to_string());
    (list.name, vec![setting])
}

/// The player's lists that were used lately, and then the others that are kept.
fn known(world: &World) -> Vec<Named> {
    let (mut recent, mut others) = (recent(world), kept::all(world));
    recent.retain(|list| !matches!(list.id.kind(), Some(ListKind::Pack(_))));
    others.retain(|other| recent.iter().all(|list| list.id != other.id()));
    let recent = recent.into_iter().map(|list| (list.name, list.settings));
    recent.chain(others.into_iter().map(by_id)).collect()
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
