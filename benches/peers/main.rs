//! Carom beside its peers, each in a real window and a process of its own. It needs Linux, xdotool and lbreakouthd:
//!
//! `scripts/on-display cargo bench --features macroquad --bench peers`; `sprites`, `launch` or `load` after `--` picks one.

mod processes;
mod sprites;
mod window;

/// A process can open only one kind of window, so this program runs itself, with its part named in this variable.
const ROLE: &str = "CAROM_PEER";

fn own_process(role: &str) -> std::process::Command {
    let mut command = std::process::Command::new(std::env::current_exe().unwrap());
    command.env(ROLE, role);
    command
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() {
    let role = std::env::var(ROLE).unwrap_or_default();
    match role.split_once(' ') {
        Some(("macroquad", count)) => return sprites::by_macroquad(count.parse().unwrap()),
        Some(("carom", count)) => return sprites::by_carom(count.parse().unwrap()),
        _ if role == "bare" => return window::clear_once(),
        _ => {}
    }
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let parts: [(&str, fn()); 3] =
        [("sprites", sprites::compare), ("launch", processes::compare_launch), ("load", processes::compare_load)];
    for (name, part) in parts {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            part();
        }
    }
}
