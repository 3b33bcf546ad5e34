//! A browser's way to the network. It has no sockets, so every link goes through a relay.

use super::endpoint::Plan;
use super::{Socket, tasks};
use crate::online::link::{Endpoint, Nearby, Network, Relay};
use crate::text::msg;

pub struct Internet {
    /// Whether the page came over HTTPS, and so may call nothing that does not.
    pub is_secure: bool,
}

impl Internet {
    fn open(&self, relay: &Relay, listens: bool) -> Box<dyn Endpoint> {
        let refusal = match relay {
            Relay::None if listens => msg("browser-relay.to-host"),
            Relay::None => msg("browser-relay.to-join"),
            Relay::Own(url) if self.is_secure && url.scheme() == "http" => msg("browser-relay.plain"),
            Relay::Own(_) | Relay::Public => {
                let (socket, calls, board) = Socket::new();
                n0_future::task::spawn(tasks::run(Plan { relay: relay.clone(), listens }, calls, board));
                return Box::new(socket);
            }
        };
        Box::new(Socket::unusable(refusal.into()))
    }
}

impl Network for Internet {
    fn listen(&self, relay: &Relay) -> Box<dyn Endpoint> {
        self.open(relay, true)
    }

    fn connect(&self, relay: &Relay) -> Box<dyn Endpoint> {
        self.open(relay, false)
    }

    fn has_lists(&self) -> bool {
        false
    }

    fn has_page(&self) -> bool {
        false
    }

    fn nearby(&self) -> Option<Box<dyn Nearby>> {
        None
    }

    fn entropy(&self) -> [u8; 32] {
        iroh::SecretKey::generate().to_bytes()
    }
}
