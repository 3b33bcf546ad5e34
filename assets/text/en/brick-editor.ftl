### The brick editor

create = Create
    .caption = Your own levels
brick-editor = Brick Editor
    .help = Build sets of levels for Arkanoid.
bricks-open-new = New set
    .help = Begin with one empty level.
bricks-open-adventure = Copy of the adventure
    .help = All 48 levels and their bosses, to take apart.
bricks-open-campaign = Copy of the campaign
    .help = Our 24 levels.
bricks-open-set = Open this set. One of LBreakout's is saved as a copy, in Carom's format.
bricks-copy-of = My { $name }
bricks-saved = { $name } is saved. Arkanoid's Level sets has it.
bricks-recovered = The unsaved set is in Arkanoid's Level sets, as Recovered.

## Tools

bricks-name = Set
    .help = What the whole set is called. Choose it, and type.
bricks-trial = Find a par
    .help = Have the computer play this level seven times, and set a par by how long it takes.
    .running = The computer is playing it
bricks-tried =
    .set = Expert won { $wins } of { $tries } tries, in about { $time }. The par is now { $par }.
    .suggested = Expert won { $wins } of { $tries } tries, in about { $time }. A good par is { $par }.
    .failed = Expert won none of { $tries } tries.
bricks-export = Export
    .help = Write this level in LBreakout's format, which has no par, and nothing that moves.
bricks-exported = Exported as { $file }
bricks-save = Save
    .help = Store the set under its name.
bricks-paint = Paint
    .help = Draw with what is chosen in the palette. A group or a part is placed by one press.
bricks-erase = Erase
    .help = Take away bricks and parts. With a capsule chosen, it takes only capsules.
bricks-fill = Fill
    .help = Paint all the cells that join one and are like it.
bricks-select = Select
    .help = Drag over bricks, or press on a group or a part. Drag what is selected to move it.
bricks-copy = Copy
    .help = Remember what is selected, for this level or another.
bricks-paste = Paste
    .help = Put in what was copied.
bricks-mirror = Mirror
    .help = Copy what is selected to the other side. With nothing selected, the left half of the grid.
bricks-delete = Delete
    .help = Take away what is selected.
bricks-motion = Motion
    .help = See groups move, or hold them where they start.
bricks-level = Level
    .help = Go to another level of the set.
bricks-turn =
    .back = Previous
    .on = Next
bricks-palette = Palette
bricks-hint =
    .use = Use the tool
    .brush = Choose a brick
bricks-points = Points
    .help = A capsule that is worth this many
bricks-empty = There is nothing to break yet.
bricks-needs-brick = A capsule goes on a brick, which then drops it.
bricks-unbeatable = This boss cannot be hurt without { $lack }
bricks-shielded =
    { $count ->
        [one] Only an energy ball can reach the brick that is marked
       *[other] Only an energy ball can reach the { $count } bricks that are marked
    }
bricks-sealed =
    { $count ->
        [one] No ball can reach the brick that is marked
       *[other] No ball can reach the { $count } bricks that are marked
    }

## The level

bricks-title = Title
    .help = What this level is called.
bricks-par = Par
    .help = The time to beat. A level with a par has Pulse, the combo and the lance.
    .none = None
bricks-speed = Ball speed
    .help = How fast the ball is in this level.
bricks-drops = Chance drops
    .help = Capsules that are dealt to bricks by chance. Forward adds the one in the palette, and back takes the last.
    .choose = Choose a capsule in the palette first.
bricks-order = Place in the set
    .help = Move this level earlier or later.
bricks-add-level = New level
    .help = Add an empty level after this one.
bricks-copy-level = Duplicate
    .help = Add a copy of this level after it.
bricks-delete-level = Remove
    .help = Take this level out of the set. Undo brings it back.

## Groups and parts

group-rotor = Rotor
    .help = A grid of bricks that turns about its middle
group-ring = Ring
    .help = A circle of bricks that turns
group-slider = Slider
    .help = A grid of bricks that swings to and fro
figure-columns = Bricks across
    .help = While the group is selected, you can paint and erase in all of its cells.
figure-rows = Bricks down
    .help = How many rows the group has.
figure-radius = Radius
    .help = A brick is 60 wide.
figure-turn = Turning
    .help = In degrees a second, clockwise.
figure-angle = Starting angle
    .help = In degrees, clockwise.
figure-dx = Swing across
    .help = How far it goes to each side.
figure-dy = Swing down
    .help = How far it goes up and down.
figure-seconds = Seconds
    .help = For one whole swing, or from one drone to the next.
figure-open = Seconds open
    .help = How long its doors stay open. With 0 they never close.
figure-door = Door
    .help = Which of the three kinds of door it opens.
figure-pull = Pull
    .help = How hard it bends the ball. Below 0 it pushes.
figure-hits = Hits a phase
    .help = A boss has three phases. Rotors and rings that share its middle move with it, and grow back.
