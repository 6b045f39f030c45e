//! The `level-guess` binary.

fn main() -> std::process::ExitCode {
    terminal::main(&level_guess::PROGRAM, std::env::args_os().skip(1))
}
