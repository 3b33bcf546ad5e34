//! Everyone in a room. Anybody can mute anybody, and the host can remove a guest.

use crate::app::visit::Shared;
use crate::online::{Member, MemberId, Roster};
use crate::profile::Profile;
use crate::scene::Rect;
use crate::scene::form::fit;
use crate::text::{msg, phrase};
use crate::ui::{Act, Cell, Look, Outbox, Page, Row, Widget};

pub struct Members {
    visit: Shared,
    /// Whose Remove has been pressed once, while the focus has stayed there.
    asking: Option<MemberId>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Member(MemberId),
    Back,
}

impl Members {
    pub fn new(visit: Shared) -> Self {
        Self { visit, asking: None }
    }

    fn row(&self, member: &Member, roster: &Roster) -> Row<Id> {
        let visit = self.visit.borrow();
        let cell = |text: &str, alarm| Cell { text: text.into(), alarm, width: fit(190.0, 280.0) };
        let mute = if visit.chat.is_muted(member.id) { msg("member.unmute") } else { msg("member.mute") };
        let mut cells = vec![cell(mute.text(), false)];
        if visit.is_host() {
            let is_asking = self.asking == Some(member.id);
            cells.push(cell(if is_asking { msg("member.remove-now") } else { msg("member.remove") }.text(), is_asking));
        }
        let label = match roster.seats_of(member.id).is_empty() {
            _ if !member.is_present => phrase!("member.away", name = &member.name).to_string(),
            true => phrase!("member.watching", name = &member.name).into(),
            false => member.name.clone(),
        };
        let help = if visit.is_host() { msg("member.for-host") } else { msg("member.for-guest") };
        Row { name: Some(help.id()), ..Row::entry(Id::Member(member.id), label, Widget::Cells(cells)).explained(help) }
    }
}

impl Page for Members {
    type Id = Id;
    const NAME: &'static str = "room_people";
    const CELLS_CLEAR: bool = false;

    fn look(&self) -> Look {
        Look::sheet(Rect::new(48.0, 128.0, 800.0, 488.0), Look::BODY)
    }

    fn title(&self) -> &str {
        msg("room-people").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let (visit, mut rows) = (self.visit.borrow(), Vec::new());
        if let Some((roster, _, me)) = visit.view() {
            rows.extend(roster.members.iter().filter(|member| member.id != me).map(|member| self.row(member, roster)));
        }
        let back = Row::button(Id::Back, msg("back"));
        rows.push(if rows.is_empty() { back.explained(msg("member.nobody")) } else { back.after_gap(14.0) });
        rows
    }

    fn act(&mut self, id: Id, act: Act, _: &mut Profile, out: &mut Outbox) {
        match (id, act) {
            (Id::Member(id), Act::PressCell(0)) => self.visit.borrow_mut().chat.toggle_mute(id),
            (Id::Member(id), Act::PressCell(_)) if self.asking.replace(id) == Some(id) => {
                self.visit.borrow_mut().as_host(|host| host.remove(id));
            }
            (Id::Member(_), _) => {}
            (Id::Back, _) => out.close(),
        }
    }

    fn focused(&mut self, id: Id) {
        self.asking.take_if(|asking| id != Id::Member(*asking));
    }
}
