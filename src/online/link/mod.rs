//! Links between machines, as little as a room needs of them. Real ones are QUIC, and those of tests are in memory.

pub mod memory;
#[cfg(not(target_family = "wasm"))]
mod nearby;
mod quic;
mod relay;
#[cfg(not(target_family = "wasm"))]
pub mod server;

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::Invite;
pub use quic::Internet;
pub use relay::{BadRelay, Relay, RelayUrl};

/// The most bytes of a message, and of a datagram. A link carries no longer one.
pub const MAX_MESSAGE: usize = 16 << 10;
pub const MAX_DATAGRAM: usize = 1000;
/// The overhead of a datagram that goes straight to the other machine, as `scripts/network` measures it.
const DIRECT_OVERHEAD: usize = 100;
/// The most that waits for [`Endpoint::poll`]. Past it datagrams are lost, and messages stay with their sender.
pub const MAX_WAITING: usize = 1024;
/// The most rooms of the local network that are kept in mind.
pub const MAX_NEARBY: usize = 32;

/// Where a host is, and the key that proves it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub key: [u8; 32],
    pub sockets: Vec<SocketAddr>,
    pub relay: Option<RelayUrl>,
}

impl Address {
    pub const MAX_SOCKETS: usize = 4;

    pub fn is_sound(&self) -> bool {
        self.sockets.len() <= Self::MAX_SOCKETS && self.relay.as_ref().is_none_or(relay::is_sound)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// A host's endpoint can now be dialled here.
    Listening(Address),
    /// The page is being served, at the address of this relay, through which the endpoint can be dialled too. Or why not.
    Serving(Result<Address, String>),
    /// The endpoint could not be made, for this reason.
    Unusable(String),
    /// Somebody has dialled, or has answered.
    Opened(LinkId),
    Message(LinkId, Vec<u8>),
    Datagram(LinkId, Vec<u8>),
    /// Also for a link that never opened.
    Closed(LinkId),
}

/// A room as the local network knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub host: String,
    /// Its id.
    pub game: String,
    pub invite: Invite,
}

/// One machine's end of its links. Nothing here waits, and dropping it closes them all.
pub trait Endpoint {
    fn poll(&mut self) -> Option<Arrival>;
    fn dial(&mut self, address: &Address) -> LinkId;
    /// It arrives once and in order, unless the link closes.
    fn send(&mut self, link: LinkId, message: Vec<u8>);
    /// It may be lost or overtaken.
    fn send_datagram(&mut self, link: LinkId, datagram: Vec<u8>);
    /// The bytes of messages that the other end has yet to take.
    fn backlog(&self, link: LinkId) -> usize;
    /// About how many bytes a datagram costs on the wire besides its own, with the receipts for those that come back.
    fn overhead(&self, link: LinkId) -> usize;
    /// What has been sent still gets a moment to arrive.
    fn close(&mut self, link: LinkId);
    /// Tells the local network of a room, or stops.
    fn list(&mut self, listing: Option<&Listing>);
    /// Starts to serve the browser build and a relay to the local network, if its [`Network::has_page`].
    fn serve_page(&mut self);
}

/// The rooms of the local network, which are looked for until it is dropped.
pub trait Nearby {
    fn rooms(&mut self) -> Vec<Listing>;
}

pub trait Network {
    /// An endpoint that others can dial.
    fn listen(&self, relay: &Relay) -> Box<dyn Endpoint>;
    /// One that only dials.
    fn connect(&self, relay: &Relay) -> Box<dyn Endpoint>;
    /// Whether rooms can be listed and looked for.
    fn has_lists(&self) -> bool;
    /// Whether a host has the browser build to serve.
    fn has_page(&self) -> bool;
    fn nearby(&self) -> Option<Box<dyn Nearby>>;
    /// Bytes that nobody can guess.
    fn entropy(&self) -> [u8; 32];
}
