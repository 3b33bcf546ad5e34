//! Real links: iroh's QUIC, in tasks of their own. This file is the room's end of them.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod endpoint;
mod tasks;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::time::Duration;

use iroh::endpoint::Connection;
use tokio::sync::mpsc;

use super::{Address, Arrival, DIRECT_OVERHEAD, Endpoint, LinkId, Listing, MAX_WAITING};
#[cfg(target_family = "wasm")]
pub use browser::Internet;
#[cfg(not(target_family = "wasm"))]
pub use desktop::{Internet, runtime};

/// That of a datagram through a relay, which adds a WebSocket, TCP and its receipts.
const RELAYED_OVERHEAD: usize = 320;
/// How long a relay has to answer, and a caller to open its stream.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long the last messages of a link have to arrive.
const FAREWELL: Duration = Duration::from_secs(1);

/// The room's end of a link. Dropping it closes the link.
struct Handle {
    connection: Connection,
    messages: mpsc::UnboundedSender<Vec<u8>>,
    backlog: Arc<AtomicUsize>,
}

enum Report {
    Opened(LinkId, Handle),
    Arrival(Arrival),
}

/// What the tasks of a socket share.
#[derive(Clone)]
struct Switchboard {
    reports: mpsc::Sender<Report>,
    numbers: Arc<AtomicU32>,
}

impl Switchboard {
    async fn report(&self, arrival: Arrival) {
        self.reports.send(Report::Arrival(arrival)).await.ok();
    }
}

fn next_link(numbers: &AtomicU32) -> LinkId {
    LinkId(numbers.fetch_add(1, Ordering::Relaxed))
}

/// What only a desktop can do on its local network.
trait Neighbourhood {
    fn list(&mut self, listing: Option<&Listing>);
    fn serve_page(&mut self);
}

struct Socket {
    arrivals: mpsc::Receiver<Report>,
    dials: tasks::Dialler,
    numbers: Arc<AtomicU32>,
    links: BTreeMap<LinkId, Handle>,
    /// The last link that was closed before it had opened. Any that was dialled before it is not wanted either.
    abandoned: Option<LinkId>,
    neighbourhood: Option<Box<dyn Neighbourhood>>,
}

impl Socket {
    /// With what [`tasks::run`] takes.
    fn new() -> (Self, tasks::Calls, Switchboard) {
        let ((reports, arrivals), (dials, calls)) = (mpsc::channel(MAX_WAITING), tasks::line());
        let board = Switchboard { reports, numbers: Arc::default() };
        let numbers = board.numbers.clone();
        (Self { arrivals, dials, numbers, links: BTreeMap::new(), abandoned: None, neighbourhood: None }, calls, board)
    }

    fn unusable(cause: String) -> Self {
        let (socket, _, board) = Self::new();
        board.reports.try_send(Report::Arrival(Arrival::Unusable(cause))).ok();
        socket
    }
}

impl Endpoint for Socket {
    fn poll(&mut self) -> Option<Arrival> {
        loop {
            match self.arrivals.try_recv().ok()? {
                Report::Opened(link, handle) => {
                    if handle.connection.side().is_server() || self.abandoned < Some(link) {
                        self.links.insert(link, handle);
                        return Some(Arrival::Opened(link));
                    }
                }
                Report::Arrival(arrival) => {
                    if let Arrival::Closed(link) = arrival {
                        self.links.remove(&link);
                    }
                    return Some(arrival);
                }
            }
        }
    }

    fn dial(&mut self, address: &Address) -> LinkId {
        let link = next_link(&self.numbers);
        self.dials.send((link, address.clone())).ok();
        link
    }

    fn send(&mut self, link: LinkId, message: Vec<u8>) {
        if let Some(handle) = self.links.get(&link) {
            handle.backlog.fetch_add(message.len(), Ordering::Relaxed);
            handle.messages.send(message).ok();
        }
    }

    fn send_datagram(&mut self, link: LinkId, datagram: Vec<u8>) {
        if let Some(handle) = self.links.get(&link) {
            handle.connection.send_datagram(datagram.into()).ok();
        }
    }

    fn backlog(&self, link: LinkId) -> usize {
        self.links.get(&link).map_or(0, |handle| handle.backlog.load(Ordering::Relaxed))
    }

    fn overhead(&self, link: LinkId) -> usize {
        let is_relayed =
            |handle: &Handle| handle.connection.paths().iter().any(|path| path.is_selected() && path.is_relay());
        if self.links.get(&link).is_some_and(is_relayed) { RELAYED_OVERHEAD } else { DIRECT_OVERHEAD }
    }

    fn close(&mut self, link: LinkId) {
        if self.links.remove(&link).is_none() {
            self.abandoned = self.abandoned.max(Some(link));
        }
    }

    fn list(&mut self, listing: Option<&Listing>) {
        if let Some(neighbourhood) = &mut self.neighbourhood {
            neighbourhood.list(listing);
        }
    }

    fn serve_page(&mut self) {
        if let Some(neighbourhood) = &mut self.neighbourhood {
            neighbourhood.serve_page();
        }
    }
}
