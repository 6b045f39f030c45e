//! The `level-guess` binary.

fn main() -> std::process::ExitCode {
    level_guess::PROGRAM.main(std::env::args_os().skip(1))
}
