//! Building the programs under test.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use escargot::CargoBuild;
use escargot::format::Message;

/// Which build of the programs to use.
#[derive(Clone, Copy, Debug)]
pub enum Profile {
    /// What `cargo test` has just built, with this crate's examples.
    Dev,
    /// What players install.
    Release,
}

/// The path of one of the workspace's programs. The first call builds them all.
pub fn binary(profile: Profile, name: &str) -> &'static Path {
    static BUILT: [OnceLock<HashMap<String, PathBuf>>; 2] = [const { OnceLock::new() }; 2];
    &BUILT[profile as usize].get_or_init(|| build(profile))[name]
}

fn build(profile: Profile) -> HashMap<String, PathBuf> {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/../Cargo.toml");
    let build = CargoBuild::new().manifest_path(manifest).arg("--workspace").bins();
    let build = match profile {
        // The same packages as `cargo test` has, or their features would differ and all be rebuilt.
        Profile::Dev => build.examples(),
        // Left in, these would switch on features that players' builds do not have.
        Profile::Release => [env!("CARGO_PKG_NAME"), "guesswork-web", "xtask"]
            .into_iter()
            .fold(build.release(), |build, package| build.args(["--exclude", package])),
    };
    let mut built = HashMap::new();
    for message in build.exec().unwrap() {
        if let Message::CompilerArtifact(artifact) = message.unwrap().decode().unwrap() {
            let name = artifact.target.name.to_string();
            built.extend(artifact.executable.map(|path| (name, path.into_owned())));
        }
    }
    built
}
