//! `carom serve`: a relay of one's own.

use std::io::Write;
use std::net::SocketAddr;

use anyhow::anyhow;

use crate::online::link::server::RelayServer;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The only socket to use. Others reach the default only through a proxy on this machine
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:3340")]
    bind: SocketAddr,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let server = RelayServer::start(args.bind)
        .map_err(|error| anyhow!("the relay could not listen on {}: {}", args.bind, error.root_cause()))?;
    writeln!(out, r#"{{"event":"serving","page":null,"relay":"http://{}"}}"#, server.socket()?)?;
    out.flush()?;
    server.run()
}
