//! The `hangman` binary. Its rules are in `crates/hangman-rules`.

fn main() -> std::process::ExitCode {
    cli::hangman(std::env::args_os().skip(1).collect())
}
