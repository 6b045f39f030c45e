//! Writing a word list without leaving the menu.

use app::lists::kept::KeptList;
use gamekit::Refusal;
use terminal::Host;
use text::t;

/// The list's name, if `answer` is the command.
pub(super) fn named_in(answer: &str) -> Option<String> {
    let (command, name) = answer.split_once(' ').unwrap_or((answer, ""));
    let name = if name.is_empty() { t!(menu_write_name) } else { name.into() };
    command.eq_ignore_ascii_case("/write").then_some(name)
}

/// Opens a list in the player's editor, and keeps it.
pub(super) fn list(host: &mut Host, name: &str) -> Result<KeptList, Refusal> {
    let (world, refusal) = (host.world().clone(), |error: app::Error| error.to_string());
    let list = KeptList::called(name, &world).map_err(refusal)?;
    let saved = list.text(&world).map_err(refusal)?;
    // Saving it as it is shows that it can be saved, before any work goes into it.
    list.save(&saved, Some(&saved), &world).map_err(refusal)?;
    let template = format!("# {}\n# {}\n\n", t!(menu_write_how), t!(menu_write_end));
    let after = host.console().edit(if saved.is_empty() { &template } else { &saved })?;
    list.save(&(after + "\n"), Some(&saved), &world).map_err(refusal)?;
    app::lessons::follow_edit(&list.id(), &world);
    Ok(list)
}
