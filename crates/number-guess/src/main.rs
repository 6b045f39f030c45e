//! The `number-guess` binary.

fn main() -> std::process::ExitCode {
    terminal::main(&number_guess::PROGRAM, std::env::args_os().skip(1))
}
