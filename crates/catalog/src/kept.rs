//! The word lists that are kept with the player's data.

use gamekit::World;

/// What the name of each one's file starts with.
pub const KEPT_LISTS: &str = "lists/";

/// The names of the lists, in order.
pub fn kept_lists(world: &World) -> Vec<String> {
    let files = world.storage().names().unwrap_or_default();
    files.iter().filter_map(|file| file.strip_prefix(KEPT_LISTS)).map(String::from).collect()
}
