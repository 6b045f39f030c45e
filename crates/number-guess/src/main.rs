//! The `number-guess` binary.

fn main() -> std::process::ExitCode {
    number_guess::PROGRAM.main(std::env::args_os().skip(1))
}
