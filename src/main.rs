// On Windows, no console opens beside the game.
#![windows_subsystem = "windows"]

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    carom::cli::main()
}

#[cfg(target_family = "wasm")]
fn main() {
    carom::platform::run(&carom::games::ALL);
}
