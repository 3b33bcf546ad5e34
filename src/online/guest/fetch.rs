//! Getting the host's match: its replay comes in parts, and is then checked and played through like a file.

use std::path::Path;

use super::follower::Follower;
use super::{Guest, MAX_DIVERGENCES};
use crate::online::wire::Fault;
use crate::online::{Failure, News, Room, Timeline};
use crate::replay::Recording;
use crate::replay::file::Replay;
use crate::runner::Job;
use crate::sim::Side;
use crate::text::msg;

/// A match on its way here.
pub enum Fetch {
    Parts { bytes: Vec<u8>, total: usize },
    Loading(Job<Timeline>, Side),
}

impl Guest {
    fn own_seats(&self) -> Side {
        self.roster().zip(self.me).map_or_else(Side::default, |(roster, me)| roster.seats_of(me))
    }

    pub(super) fn take_part(&mut self, part: &[u8]) -> Result<(), Fault> {
        let own = self.own_seats();
        let Some((_, fetch)) = &mut self.fetch else { return Err(Fault::Malformed) };
        let Fetch::Parts { bytes, total } = fetch else { return Err(Fault::Malformed) };
        if bytes.len() + part.len() > *total {
            return Err(Fault::Oversized);
        }
        bytes.extend(part);
        if bytes.len() < *total {
            return Ok(());
        }
        let bytes = std::mem::take(bytes);
        if let Some(own) = self.doubted.clone().filter(|_| self.kept_evidence < MAX_DIVERGENCES) {
            self.kept_evidence += 1;
            self.news.push(News::Diverged { own, hosts: bytes.clone() });
        }
        let (games, workers) = (self.means.games, self.means.workers.clone());
        let job = self.means.scheduler.start(async move |progress| {
            let name = Path::new(msg("room-hosts-match").text());
            let recording = Recording::from_replay(Replay::parse(&*bytes, name)?, name, games)?;
            Timeline::load(recording, own, workers, progress).await
        });
        *fetch = Fetch::Loading(job, own);
        Ok(())
    }

    pub(super) fn follow_loading(&mut self) -> Result<(), Failure> {
        let Some((numbers, Fetch::Loading(job, own))) = &mut self.fetch else { return Ok(()) };
        let ([number, sending], own, Some(loaded)) = (*numbers, *own, job.poll()) else { return Ok(()) };
        self.fetch = None;
        let mut timeline = loaded.map_err(|error| match self.doubted {
            Some(_) => Failure::Diverged,
            None => Failure::BadMatch(error.to_string()),
        })?;
        if let Some(skill) = self.joining.unattended {
            timeline.leave_to_computer(own.among(timeline.seats()), skill);
        }
        if self.doubted.take().is_none() {
            self.hand_out(true);
            self.divergences = 0;
        }
        self.follower = Some(Follower::new(number, sending, timeline, own));
        self.news.push(News::Began);
        Ok(())
    }
}
