//! Where the player's files live.

use std::path::{Path, PathBuf};

/// Where the player's files live. The default is nowhere: each of its paths is empty, and names no file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    /// Whether what other programs have installed on this machine is looked at too.
    pub with_neighbours: bool,
}

impl Folders {
    /// Everything in one folder.
    pub fn all_in(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into(), with_neighbours: false }
    }

    /// The platform's usual folders, if the user has a home.
    #[cfg(not(target_family = "wasm"))]
    pub fn usual() -> Option<Self> {
        let project = directories::ProjectDirs::from("", "", "Carom")?;
        Some(Self { config: project.config_dir().into(), data: project.data_dir().into(), with_neighbours: true })
    }

    /// For a user with no home, who still has what is installed for everyone.
    pub fn homeless() -> Self {
        Self { with_neighbours: true, ..Self::default() }
    }

    pub fn settings(&self) -> PathBuf {
        within(&self.config, "settings.toml")
    }

    pub fn window(&self) -> PathBuf {
        within(&self.config, "window.toml")
    }

    pub fn scores(&self) -> PathBuf {
        within(&self.data, "scores.toml")
    }

    pub fn rule_sets(&self) -> PathBuf {
        within(&self.data, "rule-sets.toml")
    }

    pub fn career(&self) -> PathBuf {
        within(&self.data, "career.toml")
    }

    pub fn tournaments(&self) -> PathBuf {
        within(&self.data, "tournaments.toml")
    }

    pub fn online(&self) -> PathBuf {
        within(&self.data, "online.toml")
    }

    pub fn levels(&self) -> PathBuf {
        within(&self.data, "levels")
    }

    pub fn saves(&self) -> PathBuf {
        within(&self.data, "saves")
    }

    pub fn replays(&self) -> PathBuf {
        within(&self.data, "replays")
    }

    pub fn kept_replays(&self) -> PathBuf {
        within(&self.replays(), "kept")
    }

    pub fn replay_order(&self) -> PathBuf {
        within(&self.data, "replay-order.toml")
    }

    pub fn drafts(&self) -> PathBuf {
        within(&self.data, "drafts")
    }

    /// What is in it can be made again.
    pub fn cache(&self) -> PathBuf {
        within(&self.data, "cache")
    }

    /// Every folder that is written to.
    pub(super) fn all(&self) -> Vec<PathBuf> {
        let kinds = [
            Self::levels,
            Self::saves,
            Self::replays,
            Self::kept_replays,
            Self::drafts,
            Self::cache,
            Self::captures,
            Self::crashes,
        ];
        [self.config.clone(), self.data.clone()].into_iter().chain(kinds.map(|folder| folder(self))).collect()
    }

    pub fn captures(&self) -> PathBuf {
        within(&self.data, "captures")
    }

    pub fn crashes(&self) -> PathBuf {
        within(&self.data, "crashes")
    }
}

fn within(folder: &Path, name: &str) -> PathBuf {
    if folder.as_os_str().is_empty() { PathBuf::new() } else { folder.join(name) }
}
