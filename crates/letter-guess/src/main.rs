//! The `letter-guess` binary.

fn main() -> std::process::ExitCode {
    letter_guess::PROGRAM.main(std::env::args_os().skip(1))
}
