//! The folder of the browser build. Nothing outside it is ever read, through a link or otherwise.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use percent_encoding::percent_decode_str;

const INDEX: &str = "index.html";
/// The folders that begin with this are named after what they hold, so a file in one never changes.
const VERSIONED: &str = "/v-";
/// No file of the build comes near this.
const MAX_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(Arc<Path>);

pub(super) struct File {
    pub bytes: Vec<u8>,
    pub kind: &'static str,
    pub caching: &'static str,
}

impl Site {
    pub fn at(folder: &Path) -> io::Result<Self> {
        let folder = folder.canonicalize()?;
        if !folder.join(INDEX).is_file() {
            return Err(io::Error::new(io::ErrorKind::NotFound, format!("it has no {INDEX}")));
        }
        Ok(Self(folder.into()))
    }

    /// The one that `CAROM_WEB` names, or else the one that was installed with this program.
    pub fn beside_the_program() -> Option<Self> {
        let program = std::env::current_exe().ok()?;
        let installed = ["web", "../share/carom/web", "../Resources/web"].map(|folder| program.with_file_name(folder));
        let named = std::env::var_os("CAROM_WEB").map(PathBuf::from);
        named.into_iter().chain(installed).find_map(|folder| Self::at(&folder).ok())
    }

    /// `address` is the path of a request.
    pub(super) async fn read(&self, address: &str) -> Option<File> {
        let name = percent_decode_str(address.strip_prefix('/')?).decode_utf8().ok()?;
        let name = Path::new(if name.is_empty() { INDEX } else { &name });
        // On Windows even looking for `\\host\share` would call that host, so nothing is looked for before this.
        let is_plain = |part| matches!(part, Component::Normal(part) if !part.as_encoded_bytes().starts_with(b"."));
        if !name.components().all(is_plain) {
            return None;
        }
        let path = tokio::fs::canonicalize(self.0.join(name)).await.ok().filter(|path| path.starts_with(&self.0))?;
        tokio::fs::metadata(&path).await.ok().filter(|file| file.is_file() && file.len() <= MAX_BYTES)?;
        Some(File {
            bytes: tokio::fs::read(&path).await.ok()?,
            kind: mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream"),
            caching: if address.starts_with(VERSIONED) { "max-age=31536000, immutable" } else { "no-cache" },
        })
    }
}
