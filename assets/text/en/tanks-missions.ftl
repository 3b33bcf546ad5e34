### The missions of Tanks

missions = Missions
    .help = Eighteen lessons, puzzles and battles, each with three stars to earn.
tanks-mission = Mission
    .help = Play the mission with this number, by its own rules.
    .none = None
tanks-iron-dummy = Iron dummy
tanks-ally = Ally

## Each has its title, and its brief as its help.

mission-first-shot = First shot
    .help = Two dummies, and plenty of shots. Aim, fire, see where it lands, and correct.
mission-crosswind = Crosswind
    .help = Lob one shell into the wind and one with it. The same power will not do for both.
mission-the-flag = The flag
    .help = Drive to the flag, and jump what is in the way. Each turn brings a full tank of fuel.
mission-downhill = Downhill
    .help = No shell can reach the end of that cave. A roller has only to clear the ridge.
mission-live-wire = Live wire
    .help = Three dummies are safe behind stone, and one is standing outside. Lightning leaps from tank to tank.
mission-brawler = Brawler
    .help = This one shoots back, and it is coming for you. Find the range with shells, then use something heavier.
mission-two-rivers = Two rivers
    .help = Tanks do not swim. Drive up to the bank, and land a bridge on the other side.
mission-fishing = Fishing
    .help = Iron dummies shrug off shells, but they do not float. A harpoon pulls a tank toward you.
mission-supply-run = Supply run
    .help = Take all five crates. Drive into the near ones, with your can of spare fuel. A blast collects any that it catches.
mission-turtle = Turtle
    .help = Turtle has a castle, and no wish to leave it. You have weapons to which walls mean nothing.
mission-molehills = Molehills
    .help = Each dummy is sealed in a hill. A mole that lands short goes on under the ground.
mission-high-wire = High wire
    .help = Three iron dummies, one thin span, and one earthquake. Make sure of the range before you spend it.
mission-under-your-nose = Under your nose
    .help = The dummy is right beneath your ledge. Throw a boomerang out, gently, and let it come back.
mission-side-by-side = Side by side
    .help = You and an ally against Vulture and Grudge. Everyone fires at once, and you must live to the end.
mission-the-long-way = The long way
    .help = What leaves by one edge comes back by the other. A bomber starts to drop at the top of its arc.
mission-high-tide = High tide
    .help = One flood would sink every tank on the beaches, and yours is one of them. The hill is taken, for now.
mission-bank-shot = Bank shot
    .help = The edges bounce. Items do not end your turn, so trace the way in, and make one grenade hit hard enough.
mission-the-crater = The crater
    .help = Showoff on one rim, Digger on the other, and lava all round you. Neither misses for long.

## The list

missions-row = { $number }. { $title }
missions-total = { $stars } of { $most }
missions-par = By round { $round }
missions-locked = Locked. Win the mission before it, or all but two of those before it.
missions-card =
    Mission { $number }: { $title }
    { $brief }

## During a mission

missions-goal =
    .destroy = Destroy every foe: { $left } left
    .dummies = Destroy every dummy: { $left } left
    .reach = Reach the flag
    .collect = Take every crate: { $left } left
missions-until = until round { $round }
lesson =
    .turn = Turn the gun
    .turn-by-mouse = Turn the gun, or drag from your tank
    .power = Set the power
    .turn-by-touch = Pull back from anywhere to aim
    .power-by-touch = Pull further for more power, or use + and −
    .fire-by-touch = Tap Shoot
    .choose-by-touch = Tap the weapon to choose another
    .power-by-mouse = Set the power, or drag further out
    .fire = Fire
    .fire-by-mouse = Fire, or click the big button
    .short = That fell short. Add power, or aim higher
    .long = That went too far. Take off some power
    .just-short = Very close! Add a little power
    .just-long = Very close! Take off a little power
    .next = A hit! Now find the range of the other
    .turn-round = Turn the gun round to the other side
    .headwind = The wind is against you: add power, and aim high
    .tailwind = The wind is behind you: you will need less power
    .held-back = The wind held that back. Add power, or aim higher
    .carried = The wind carried that on. Take off some power
    .drive = Drive to the flag
    .drive-on = Keep going. Driving uses up fuel
    .jump = Too steep. Jump while you drive
    .refuel = Out of fuel. Fire to end the turn, and the tank is filled
    .choose = Choose another weapon
    .choose-by-mouse = Choose another weapon, or turn the wheel

## The results

missions-result =
    .won = Mission accomplished
    .failed = Mission failed
    .perfect = As good as it gets!
    .all-done = That was the last mission. Well fought!
    .faster = Win by round { $round } for another star.
    .destroyed = Your tank was destroyed.
    .crate-lost = A crate was lost.
    .too-slow = The rounds ran out.
missions-next = Next mission
    .help = Go on to the next mission.
