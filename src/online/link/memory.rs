//! A network in memory, with a clock of its own and seeded faults. It opens no socket.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use super::{
    Address, Arrival, DIRECT_OVERHEAD, Endpoint, LinkId, Listing, MAX_DATAGRAM, MAX_MESSAGE, MAX_WAITING, Nearby,
    Network, Relay,
};
use crate::sim::Rng;

/// The line from one machine to the rest. What passes between two machines suffers both.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    /// Each way.
    pub delay: Duration,
    /// The most that is added to that, which also puts datagrams out of order.
    pub jitter: Duration,
    /// The share of packets that is lost. A message is then sent again, a round trip later.
    pub loss: f32,
    /// For the messages that it receives.
    pub bytes_per_second: Option<u32>,
}

type Tampering = Box<dyn FnMut(&mut Arrival)>;

#[derive(Default)]
struct Wire {
    conditions: Conditions,
    cut_until: Duration,
    sent: usize,
    tampering: Option<Tampering>,
}

struct Port {
    machine: usize,
    key: [u8; 32],
    /// By when each is due, and then in the order of sending.
    inbox: BTreeMap<(Duration, u64), Arrival>,
    listing: Option<Listing>,
    /// For each link that is open at this end: the other port, and when the last message to it is due.
    links: BTreeMap<LinkId, (usize, Duration)>,
}

struct World {
    now: Duration,
    rng: Rng,
    /// Numbers links and packets.
    count: u64,
    wires: Vec<Wire>,
    ports: Vec<Port>,
}

impl World {
    fn next_number(&mut self) -> u64 {
        self.count += 1;
        self.count
    }

    /// How long a packet takes, and whether it is lost.
    fn roll(&mut self, ports: [usize; 2]) -> (Duration, bool) {
        let (mut delay, mut is_lost) = (Duration::ZERO, false);
        for port in ports {
            let conditions = self.wires[self.ports[port].machine].conditions;
            delay += conditions.delay + conditions.jitter.mul_f32(self.rng.unit());
            is_lost |= self.rng.chance(conditions.loss);
        }
        (delay, is_lost)
    }

    fn mended_at(&self, ports: [usize; 2]) -> Duration {
        ports.iter().map(|&port| self.wires[self.ports[port].machine].cut_until).fold(self.now, Duration::max)
    }

    fn deliver(&mut self, to: usize, due: Duration, arrival: Arrival) {
        let number = self.next_number();
        self.ports[to].inbox.insert((due, number), arrival);
    }

    fn send_surely(&mut self, from: usize, link: LinkId, bytes: usize, arrival: Arrival) {
        let Some(&(to, last)) = self.ports[from].links.get(&link) else { return };
        let mut due = self.mended_at([from, to]);
        // A line that loses everything is a cut, so the tries have an end.
        for _ in 0..8 {
            let (delay, is_lost) = self.roll([from, to]);
            due += if is_lost { 2 * delay } else { delay };
            if !is_lost {
                break;
            }
        }
        let speed = self.wires[self.ports[to].machine].conditions.bytes_per_second;
        due = due.max(last) + speed.map_or(Duration::ZERO, |speed| Duration::from_secs(bytes as u64) / speed);
        self.wires[self.ports[from].machine].sent += bytes + DIRECT_OVERHEAD;
        self.ports[from].links.insert(link, (to, due));
        self.deliver(to, due, arrival);
    }

    fn close(&mut self, port: usize, link: LinkId) {
        self.send_surely(port, link, 0, Arrival::Closed(link));
        self.ports[port].links.remove(&link);
    }
}

/// A clone is the same network.
#[derive(Clone)]
pub struct Memory(Rc<RefCell<World>>);

impl Memory {
    pub fn new(seed: u64) -> Self {
        let world = World { now: Duration::ZERO, rng: Rng::new(seed), count: 0, wires: Vec::new(), ports: Vec::new() };
        Self(Rc::new(world.into()))
    }

    /// Adds a machine.
    pub fn machine(&self, conditions: Conditions) -> Machine {
        let wires = &mut self.0.borrow_mut().wires;
        wires.push(Wire { conditions, ..Wire::default() });
        Machine { world: self.clone(), index: wires.len() - 1 }
    }

    pub fn advance(&self, elapsed: Duration) {
        self.0.borrow_mut().now += elapsed;
    }
}

#[derive(Clone)]
pub struct Machine {
    world: Memory,
    index: usize,
}

impl Machine {
    /// Lets nothing in or out for a while.
    pub fn cut(&self, length: Duration) {
        let world = &mut *self.world.0.borrow_mut();
        world.wires[self.index].cut_until = world.now + length;
    }

    /// Lets `change` have everything that arrives at it.
    pub fn tamper(&self, change: impl FnMut(&mut Arrival) + 'static) {
        self.world.0.borrow_mut().wires[self.index].tampering = Some(Box::new(change));
    }

    /// The bytes that it has sent, with an estimate of their headers.
    pub fn sent(&self) -> usize {
        self.world.0.borrow().wires[self.index].sent
    }

    fn open(&self) -> Socket {
        let key = self.entropy();
        let ports = &mut self.world.0.borrow_mut().ports;
        ports.push(Port { machine: self.index, key, inbox: BTreeMap::new(), listing: None, links: BTreeMap::new() });
        Socket { world: self.world.clone(), port: ports.len() - 1 }
    }
}

impl Network for Machine {
    fn listen(&self, relay: &Relay) -> Box<dyn Endpoint> {
        let socket = self.open();
        let world = &mut *self.world.0.borrow_mut();
        let relay = if let Relay::Own(url) = relay { Some(url.clone()) } else { None };
        let address = Address { key: world.ports[socket.port].key, sockets: Vec::new(), relay };
        world.deliver(socket.port, world.now, Arrival::Listening(address));
        Box::new(socket)
    }

    fn connect(&self, _: &Relay) -> Box<dyn Endpoint> {
        Box::new(self.open())
    }

    fn has_lists(&self) -> bool {
        true
    }

    fn has_page(&self) -> bool {
        true
    }

    fn nearby(&self) -> Option<Box<dyn Nearby>> {
        Some(Box::new(self.world.clone()))
    }

    fn entropy(&self) -> [u8; 32] {
        let rng = &mut self.world.0.borrow_mut().rng;
        [(); 32].map(|()| rng.next_u64() as u8)
    }
}

impl Nearby for Memory {
    fn rooms(&mut self) -> Vec<Listing> {
        self.0.borrow().ports.iter().filter_map(|port| port.listing.clone()).collect()
    }
}

struct Socket {
    world: Memory,
    port: usize,
}

impl Endpoint for Socket {
    fn poll(&mut self) -> Option<Arrival> {
        let world = &mut *self.world.0.borrow_mut();
        let port = &mut world.ports[self.port];
        let mut arrival = port.inbox.first_entry().filter(|entry| entry.key().0 <= world.now)?.remove();
        if let Arrival::Closed(link) = arrival {
            port.links.remove(&link);
        }
        if let Some(change) = &mut world.wires[port.machine].tampering {
            change(&mut arrival);
        }
        Some(arrival)
    }

    fn dial(&mut self, address: &Address) -> LinkId {
        let world = &mut *self.world.0.borrow_mut();
        let link = LinkId(world.next_number() as u32);
        // As on a real network, a host that is not there gives no answer at all.
        if let Some(host) = world.ports.iter().position(|port| port.key == address.key) {
            world.ports[self.port].links.insert(link, (host, world.now));
            world.send_surely(self.port, link, 0, Arrival::Opened(link));
            let (_, heard) = world.ports[self.port].links[&link];
            let answered = heard + world.roll([host, self.port]).0;
            world.ports[host].links.insert(link, (self.port, answered));
            world.deliver(self.port, answered, Arrival::Opened(link));
        }
        link
    }

    fn send(&mut self, link: LinkId, message: Vec<u8>) {
        let world = &mut *self.world.0.borrow_mut();
        if message.len() > MAX_MESSAGE {
            return world.close(self.port, link);
        }
        world.send_surely(self.port, link, message.len(), Arrival::Message(link, message));
    }

    fn send_datagram(&mut self, link: LinkId, datagram: Vec<u8>) {
        let world = &mut *self.world.0.borrow_mut();
        let Some(&(to, _)) = world.ports[self.port].links.get(&link) else { return };
        world.wires[world.ports[self.port].machine].sent += datagram.len() + DIRECT_OVERHEAD;
        let (delay, is_lost) = world.roll([self.port, to]);
        let fits = datagram.len() <= MAX_DATAGRAM && world.ports[to].inbox.len() < MAX_WAITING;
        if fits && !is_lost && world.mended_at([self.port, to]) == world.now {
            world.deliver(to, world.now + delay, Arrival::Datagram(link, datagram));
        }
    }

    fn backlog(&self, link: LinkId) -> usize {
        let world = self.world.0.borrow();
        let Some(&(to, _)) = world.ports[self.port].links.get(&link) else { return 0 };
        let size = |arrival: &Arrival| match arrival {
            Arrival::Message(on, message) if *on == link => message.len(),
            _ => 0,
        };
        world.ports[to].inbox.values().map(size).sum()
    }

    fn overhead(&self, _: LinkId) -> usize {
        DIRECT_OVERHEAD
    }

    fn close(&mut self, link: LinkId) {
        self.world.0.borrow_mut().close(self.port, link);
    }

    fn list(&mut self, listing: Option<&Listing>) {
        self.world.0.borrow_mut().ports[self.port].listing = listing.cloned();
    }

    fn serve_page(&mut self) {
        let world = &mut *self.world.0.borrow_mut();
        let relay = format!("http://192.0.2.{}:3341", world.ports[self.port].machine + 1).parse().ok();
        let address = Address { key: world.ports[self.port].key, sockets: Vec::new(), relay };
        world.deliver(self.port, world.now, Arrival::Serving(Ok(address)));
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let world = &mut *self.world.0.borrow_mut();
        while let Some((&link, _)) = world.ports[self.port].links.first_key_value() {
            world.close(self.port, link);
        }
        let port = &mut world.ports[self.port];
        port.key = [0; 32];
        port.listing = None;
    }
}
