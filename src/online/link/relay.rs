//! Which relay may be used. None ever is, unless the player has named it or agreed to it.

use std::fmt::{self, Display};
use std::net::Ipv4Addr;
use std::str::FromStr;

pub use iroh_base::RelayUrl;

use crate::text::{excerpt, phrase};

/// Which relays are public changes with iroh, but they are all under this.
const PUBLIC_DOMAIN: &str = ".relay.n0.iroh.link";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Relay {
    #[default]
    None,
    /// Those that the makers of iroh run.
    Public,
    Own(RelayUrl),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", phrase!("relay-refused", text = .0, limit = Relay::MAX_URL))]
pub struct BadRelay(String);

pub(super) fn is_sound(url: &RelayUrl) -> bool {
    matches!(url.scheme(), "http" | "https") && url.username().is_empty() && url.as_str().len() <= Relay::MAX_URL
}

impl Relay {
    /// The most characters of an address.
    pub const MAX_URL: usize = 100;

    /// The relay that has this address.
    pub fn at(text: &str) -> Result<Self, BadRelay> {
        text.trim().parse().ok().filter(is_sound).map(Self::Own).ok_or_else(|| BadRelay(excerpt(text)))
    }

    pub fn is_public(url: &RelayUrl) -> bool {
        url.scheme() == "https" && url.domain().is_some_and(|host| host.trim_end_matches('.').ends_with(PUBLIC_DOMAIN))
    }

    /// Whether only the machines of one network can reach it.
    pub fn is_local(url: &RelayUrl) -> bool {
        let address = url.host_str().and_then(|host| host.parse::<Ipv4Addr>().ok());
        address.is_some_and(|address| address.is_private() || address.is_loopback())
    }

    /// Whether choosing this was agreeing to the relay at `url`.
    pub fn covers(&self, url: &RelayUrl) -> bool {
        match self {
            Self::None => false,
            Self::Public => Self::is_public(url),
            Self::Own(own) => own == url,
        }
    }
}

impl FromStr for Relay {
    type Err = BadRelay;

    fn from_str(text: &str) -> Result<Self, BadRelay> {
        match text.trim().to_lowercase().as_str() {
            "none" => Ok(Self::None),
            "public" => Ok(Self::Public),
            _ => Self::at(text),
        }
    }
}

impl Display for Relay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => out.write_str("none"),
            Self::Public => out.write_str("public"),
            Self::Own(url) => url.fmt(out),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_relays_are_known_by_their_domain() {
        let urls: Vec<RelayUrl> = iroh::defaults::prod::default_relay_map().urls();
        assert!(!urls.is_empty() && urls.iter().all(Relay::is_public));
        assert!(!Relay::is_public(&"https://a.relay.n0.iroh.link.example/".parse().unwrap()));
    }

    #[test]
    fn only_a_web_address_is_a_relay_and_it_covers_no_other() {
        let own: Relay = " HTTPS://Relay.Example ".parse().unwrap();
        let [same, other] = ["https://relay.example/", "https://relay.example.net/"].map(|url| url.parse().unwrap());
        assert!(own.covers(&same) && !own.covers(&other) && !Relay::Public.covers(&same) && !Relay::None.covers(&same));
        for text in ["relay.example", "file:///etc/passwd", "https://trusted.example@other.example/", ""] {
            assert!(text.parse::<Relay>().is_err(), "{text}");
        }
    }
}
