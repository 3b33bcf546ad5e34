//! Rooms on the local network, over multicast DNS. Whoever can see a room there has its invite.

use std::collections::BTreeMap;

use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::{Address, Listing, MAX_NEARBY, Nearby};
use crate::online::{Invite, MAX_NAME};

const SERVICE: &str = "_carom._udp.local.";
/// An entry of a TXT record holds 255 bytes, so an invite takes two.
const INVITE_PARTS: [&str; 2] = ["invite", "more"];

/// Stops its thread when it is dropped, which also takes back what it has announced.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

/// It is silent while it has no room to show.
#[derive(Default)]
pub struct Beacon(Option<Daemon>);

impl Beacon {
    pub fn show(&mut self, listing: Option<&Listing>) -> mdns_sd::Result<()> {
        let Some(Listing { host, game, invite }) = listing else {
            self.0 = None;
            return Ok(());
        };
        // Nobody on the same network needs the relay, or should be asked about it.
        let address = Address { relay: None, ..invite.address.clone() };
        let name = data_encoding::HEXLOWER.encode(&address.key[..8]);
        let port = address.sockets.first().map_or(0, |socket| socket.port());
        let text = Invite { address, secret: invite.secret }.to_string();
        let (head, tail) = text.split_at(text.len() / 2);
        let entries = [("host", &**host), ("game", game), (INVITE_PARTS[0], head), (INVITE_PARTS[1], tail)];
        let service = ServiceInfo::new(SERVICE, &name, &format!("{name}.local."), (), port, &entries[..])?;
        let daemon = match self.0.take() {
            Some(daemon) => daemon,
            None => Daemon(ServiceDaemon::new()?),
        };
        self.0.insert(daemon).0.register(service.enable_addr_auto())
    }
}

pub struct Lookout {
    _daemon: Daemon,
    events: Receiver<ServiceEvent>,
    /// By the name of each service.
    rooms: BTreeMap<String, Listing>,
}

impl Lookout {
    pub fn start() -> mdns_sd::Result<Self> {
        let daemon = Daemon(ServiceDaemon::new()?);
        Ok(Self { events: daemon.0.browse(SERVICE)?, _daemon: daemon, rooms: BTreeMap::new() })
    }
}

fn listing_of(service: &ResolvedService) -> Option<Listing> {
    let entry = |key: &str| service.get_property_val_str(key);
    let mut invite: Invite = [entry(INVITE_PARTS[0])?, entry(INVITE_PARTS[1])?].concat().parse().ok()?;
    invite.address.relay = None;
    Some(Listing { host: entry("host")?.chars().take(MAX_NAME).collect(), game: entry("game")?.into(), invite })
}

impl Nearby for Lookout {
    fn rooms(&mut self) -> Vec<Listing> {
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service) => {
                    self.rooms.remove(&service.fullname);
                    if let Some(listing) = listing_of(&service).filter(|_| self.rooms.len() < MAX_NEARBY) {
                        self.rooms.insert(service.fullname, listing);
                    }
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.rooms.remove(&name),
                _ => {}
            }
        }
        self.rooms.values().cloned().collect()
    }
}
