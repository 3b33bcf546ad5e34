//! `carom serve`: a relay of one's own, and the browser build.

use std::io::Write;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use crate::online::link::server::{Server, Site};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The only socket to use. Others reach the default only through a proxy on this machine
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:3340")]
    bind: SocketAddr,
    /// Also serve the browser build that is in this folder
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
}

fn site(folder: &Path) -> anyhow::Result<Site> {
    Site::at(folder).map_err(|error| anyhow!("{} is not the browser build: {error}", folder.display()))
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let server = Server::bind(args.bind, args.web.as_deref().map(site).transpose()?)
        .map_err(|error| anyhow!("the relay could not listen on {}: {error}", args.bind))?;
    let relay = server.url()?;
    let page = serde_json::Value::from(args.web.as_ref().map(|_| format!("{relay}/")));
    writeln!(out, r#"{{"event":"serving","page":{page},"relay":"{relay}"}}"#)?;
    out.flush()?;
    Ok(server.run()?)
}
