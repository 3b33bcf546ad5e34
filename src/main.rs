//! The `carom` program. The library's front page is the map of the code.

fn main() -> std::process::ExitCode {
    carom::cli::main()
}
