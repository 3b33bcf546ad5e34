//! Carom beside its peers and its first release, each in a process of its own. `scripts/bench` runs it, on Linux.

mod pairs;
mod processes;
mod programs;
mod sprites;
mod swarm;
mod window;

/// A process can open only one kind of window, so this program runs itself, with its part named in this variable.
const ROLE: &str = "CAROM_PEER";

fn own_process(role: &str) -> std::process::Command {
    let mut command = std::process::Command::new(std::env::current_exe().unwrap());
    command.env(ROLE, role);
    command
}

fn main() {
    let role = std::env::var(ROLE).unwrap_or_default();
    match role.split_whitespace().collect::<Vec<_>>()[..] {
        ["bare"] => return window::clear_once(),
        [side, count] => return sprites::draw(side, count.parse().unwrap()),
        _ => {}
    }
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let parts: [(&str, fn()); 5] = [
        ("sprites", sprites::compare),
        ("swarm", swarm::compare),
        ("launch", processes::compare_launch),
        ("load", processes::compare_load),
        ("idle", processes::measure_idle),
    ];
    for (name, part) in parts {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            part();
        }
    }
}
