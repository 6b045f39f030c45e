//! The `letter-guess` binary.

fn main() -> std::process::ExitCode {
    terminal::main(&letter_guess::PROGRAM, std::env::args_os().skip(1))
}
