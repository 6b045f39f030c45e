//! One menu for all the games, and `launcher GAME` for any one of them.

fn main() -> std::process::ExitCode {
    cli::launcher(std::env::args_os().skip(1).collect())
}
