//! The `hangman` binary.

fn main() -> std::process::ExitCode {
    hangman::PROGRAM.main(std::env::args_os().skip(1))
}
