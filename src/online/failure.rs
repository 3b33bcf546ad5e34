//! Why a machine is not in its room any more, or never got in. Each says what happened and what to try.

use std::fmt::{self, Display};

use super::wire::Refusal;
use crate::text::{msg, phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// This machine's own socket, with why.
    NoNetwork(String),
    /// With whether the invite names a relay that was not used.
    Unreachable {
        skipped_relay: bool,
    },
    /// The link opened, and then nothing came over it.
    Mute,
    /// The link was lost, and could not be made again.
    Lost,
    Refused(Refusal),
    HostIsOlder,
    HostIsNewer,
    /// The host sent what no Carom would.
    Garbled,
    /// The host's match was refused as a file would be, with why.
    BadMatch(String),
    Diverged,
}

impl Failure {
    /// Whether the same invite may work at another try.
    pub fn may_pass(&self) -> bool {
        matches!(
            self,
            Self::Unreachable { .. }
                | Self::Mute
                | Self::Lost
                | Self::Refused(Refusal::Full | Refusal::Locked | Refusal::Replaced)
        )
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::NoNetwork(cause) => return phrase!("parted.no-network", cause = cause).fmt(out),
            Self::BadMatch(cause) => return phrase!("parted.bad-match", cause = cause).fmt(out),
            Self::Unreachable { skipped_relay: false } => msg("parted.unreachable"),
            Self::Unreachable { skipped_relay: true } => msg("parted.needs-relay"),
            Self::Mute => msg("parted.mute"),
            Self::Lost => msg("parted.lost"),
            Self::Refused(Refusal::OldInvite) => msg("parted.old-invite"),
            Self::Refused(Refusal::Full) => msg("parted.full"),
            Self::Refused(Refusal::Locked) => msg("parted.locked"),
            Self::Refused(Refusal::Removed) => msg("parted.removed"),
            Self::Refused(Refusal::Replaced) => msg("parted.replaced"),
            Self::Refused(Refusal::Closed) => msg("parted.closed"),
            Self::Refused(Refusal::Misbehaved) => msg("parted.misbehaved"),
            Self::HostIsOlder => msg("parted.host-older"),
            Self::HostIsNewer => msg("parted.host-newer"),
            Self::Garbled => msg("parted.garbled"),
            Self::Diverged => msg("parted.diverged"),
        };
        message.fmt(out)
    }
}

impl std::error::Error for Failure {}
