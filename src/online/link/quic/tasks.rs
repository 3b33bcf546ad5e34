//! What runs in the background: on the network's thread, or in a browser between frames.
//!
//! A link is one stream, on which a message is two bytes of length and then itself, and the connection's datagrams.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::ensure;
use iroh::endpoint::{Connection, RecvStream, SendStream};
use iroh::{EndpointAddr, EndpointId};
use n0_future::task::{self, AbortHandle, JoinSet};
use n0_future::time::timeout;
use tokio::sync::mpsc;

use super::endpoint::{ALPN, Plan, address_of, build};
use super::{FAREWELL, Handle, PATIENCE, Report, Switchboard, next_link};
use crate::online::link::{Address, Arrival, LinkId, MAX_DATAGRAM, MAX_MESSAGE};

/// With those that are still closing.
const MAX_LINKS: usize = 128;
/// Past this many calls that have yet to open, the oldest gives way, so that nobody can hold every place.
const MAX_OPENING: usize = 32;

pub(super) type Dialler = mpsc::UnboundedSender<(LinkId, Address)>;
pub(super) type Calls = mpsc::UnboundedReceiver<(LinkId, Address)>;

pub(super) fn line() -> (Dialler, Calls) {
    mpsc::unbounded_channel()
}

/// Runs an endpoint until the [`Dialler`] of its `calls` is dropped.
pub(super) async fn run(plan: Plan, mut calls: Calls, board: Switchboard) {
    let endpoint = match build(&plan).await {
        Ok(endpoint) => endpoint,
        Err(error) => return board.report(plan.announce(Err(error.root_cause().to_string()))).await,
    };
    if plan.listens {
        board.report(plan.announce(address_of(&endpoint, &plan.relay).await)).await;
    }
    let Switchboard { reports, numbers } = board;
    let (mut links, mut openings) = (JoinSet::new(), JoinSet::new());
    let mut oldest_first: VecDeque<AbortHandle> = VecDeque::new();
    loop {
        tokio::select! {
            call = calls.recv() => {
                let Some((link, address)) = call else { break };
                links.spawn(carry(link, call_up(endpoint.clone(), address), reports.clone()));
            }
            Some(incoming) = endpoint.accept() => {
                oldest_first.retain(|opening| !opening.is_finished());
                if oldest_first.len() == MAX_OPENING && let Some(oldest) = oldest_first.pop_front() {
                    oldest.abort();
                }
                oldest_first.push_back(openings.spawn(answer(incoming)));
            }
            Some(answered) = openings.join_next() => {
                if let Ok(opened @ Ok(_)) = answered && links.len() < MAX_LINKS {
                    links.spawn(carry(next_link(&numbers), std::future::ready(opened), reports.clone()));
                }
            }
            Some(_) = links.join_next() => {}
        }
    }
    timeout(FAREWELL, links.join_all()).await.ok();
    endpoint.close().await;
}

type Opened = (Connection, (SendStream, RecvStream));

async fn call_up(endpoint: iroh::Endpoint, address: Address) -> anyhow::Result<Opened> {
    let direct = EndpointAddr::new(EndpointId::from_bytes(&address.key)?);
    let direct = address.sockets.into_iter().fold(direct, EndpointAddr::with_ip_addr);
    let connection =
        endpoint.connect(address.relay.into_iter().fold(direct, EndpointAddr::with_relay_url), ALPN).await?;
    let streams = connection.open_bi().await?;
    Ok((connection, streams))
}

async fn answer(incoming: iroh::endpoint::Incoming) -> anyhow::Result<Opened> {
    let connection = timeout(PATIENCE, incoming.into_future()).await??;
    let streams = timeout(PATIENCE, connection.accept_bi()).await??;
    Ok((connection, streams))
}

/// Opens a link, and carries it until either end closes it.
async fn carry(link: LinkId, opening: impl Future<Output = anyhow::Result<Opened>>, reports: mpsc::Sender<Report>) {
    let opened = tokio::select! {
        opened = opening => opened,
        () = reports.closed() => return,
    };
    match opened {
        Ok((connection, (outgoing, incoming))) => {
            let (messages, queue) = mpsc::unbounded_channel();
            let backlog = Arc::new(AtomicUsize::new(0));
            let handle = Handle { connection: connection.clone(), messages, backlog: backlog.clone() };
            reports.send(Report::Opened(link, handle)).await.ok();
            // Datagrams end with the connection, when there may still be messages to read.
            let datagrams = task::spawn(read_datagrams(link, connection.clone(), reports.clone()));
            tokio::select! {
                _ = read_messages(link, incoming, &reports) => {}
                () = write_messages(outgoing, queue, &backlog, &connection) => {}
            }
            datagrams.abort();
            connection.close(0u32.into(), b"");
        }
        Err(error) => log::info!("a link did not open: {error:#}"),
    }
    reports.send(Report::Arrival(Arrival::Closed(link))).await.ok();
}

async fn read_messages(link: LinkId, mut stream: RecvStream, reports: &mpsc::Sender<Report>) -> anyhow::Result<()> {
    loop {
        let mut length = [0; 2];
        stream.read_exact(&mut length).await?;
        let length = usize::from(u16::from_le_bytes(length));
        ensure!(length <= MAX_MESSAGE);
        let mut message = vec![0; length];
        stream.read_exact(&mut message).await?;
        // With nobody left to hear, the link still has its own last messages to send.
        reports.send(Report::Arrival(Arrival::Message(link, message))).await.ok();
    }
}

async fn read_datagrams(link: LinkId, connection: Connection, reports: mpsc::Sender<Report>) {
    while let Ok(datagram) = connection.read_datagram().await {
        if datagram.len() <= MAX_DATAGRAM {
            reports.try_send(Report::Arrival(Arrival::Datagram(link, datagram.into()))).ok();
        }
    }
}

/// Ends a moment after the link's [`Handle`] is dropped, even if the other end has stopped reading.
async fn write_messages(
    mut stream: SendStream,
    mut queue: mpsc::UnboundedReceiver<Vec<u8>>,
    backlog: &AtomicUsize,
    connection: &Connection,
) {
    while let Some(message) = queue.recv().await {
        let framed = [&(message.len() as u16).to_le_bytes()[..], &message].concat();
        let mut writing = std::pin::pin!(stream.write_all(&framed));
        while timeout(FAREWELL, &mut writing).await.is_err() {
            if queue.is_closed() {
                return;
            }
        }
        backlog.fetch_sub(message.len(), Ordering::Relaxed);
    }
    stream.finish().ok();
    timeout(FAREWELL, connection.closed()).await.ok();
}
