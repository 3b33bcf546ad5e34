// On Windows, no console opens beside the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    carom::cli::main()
}
