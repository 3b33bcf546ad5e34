### The words that a player reads, in English.
###
### A message that names a row of a menu explains it in `.help`, or in another attribute where that depends on the
### screen. Its id is what `--log` reports for the focus, so scripts rely on it: never rename one.

## Menus

home-stars = { $earned } of { $all } stars
replays = Replays
    .help = Watch your matches again.
    .none = Every match that you play is recorded, and will be here.
settings = Settings
    .help = Picture, sound and controls.
language = Language
    .help = The language of all that you read in Carom.
    .system = System ({ $language })
    .own-name = English
# How this language writes figures. A number under `least-grouped` has no mark between its thousands.
figures =
    .point = { "." }
    .thousands = ,
    .least-grouped = 1000
    .date = { $year }-{ $month }-{ $day }
display-settings = Display
    .help = Render scale, vsync, the frame limit and the debug overlay.
about = About
    .help = The rules in brief, the version, credits and licences.
quit = Quit
    .help = Close Carom.
    .from-pause = Close Carom. Continue brings the match back.
back = Back
    .from-about = Each game's menu has its full rules, under How to play.
    .to-games = Return to the list of games.
    .from-rules = Every control can be changed in Settings, under Keys and pads.
    .from-bindings = Esc always pauses a match, and menus keep their own keys.
    .help = Return to the last screen.
    .from-settings = Your changes are already saved.
    .from-sets = Sets of LBreakout2 and LBreakoutHD are listed if they are installed, or in your levels folder.
    .from-legend = These are in the campaign. Catching an effect again adds its time.
    .from-party = Return to the menu of Tanks. The party stays as it is here.
    .to-party = Return to the party.
fullscreen = Full screen
    .at-first = Fill the screen. F11 switches at any time.
    .help = Fill the screen, or play in a window. F11 switches at any time.
window = Window
    .help = Stay in a window of any size. F11 switches at any time.
high-scores = High scores
    .help = The best ten runs.
back-to-the-editor = Back to the editor
    .help = End the test. The level is as you left it.
resume = Resume
    .help = Go on from where you stopped.
new-game = New game
    .instead = Start another match. This one goes to Replays.
reset-to-defaults = Reset to defaults
    .bindings = Put back the original keys and pad controls of this list.
    .options = Put back the terrain and match options. The players stay as they are.
controls-for = Controls for
    .help = Each game has its own, and a few are shared by all.
watch = Watch
    .help = Up and Down choose a replay, Left and Right a button.
keep = Keep
    .help = Keep it for good. Otherwise only the last 50 stay, and any that holds a high score.
stop-keeping = Stop keeping
    .help = Let it go once it is no longer among the last 50.
delete = Delete
    .help = Delete its file. You are asked first.
leave-it = Leave it
    .help = Do not delete this replay.
delete-for-good = Delete for good
    .help = This cannot be undone.
rematch = Rematch
    .help = Play again with the same options.
    .in-room = Go back to the room, ready for another match.
retry = Try again
    .help = Start this one afresh.
results-back = Back
    .help = Go back to where this was started from.
watch-replay = Watch replay
    .help = See the match again, or save a part of it as a GIF.
table = Table
    .help = Each way to play has a top ten of its own.
keys-and-pads = Keys and pads
    .help = Choose the key and the pad control for every action.
accept = Accept
    .level = Play on this level from now on. Up and Down choose a level, Left and Right a button.
    .options = Keep these options and go back.
cancel = Cancel
    .level = Go back, and keep the level that was chosen before.
    .options = Drop the changes and go back.
continue = Continue
    .from-replays = Go on with this match from where it was left.
    .match = Go on with the match of { $date }, which stands at { $scores } after { $length }.
how-to-play = How to play
    .help = The rules and the controls.
main-menu = Main menu
    .from-results = Go to the list of games.
    .from-pause = Leave the match. Continue brings it back.
action-of-seat = Player { $seat }: { $action }
bindings-clash = { $key } is also bound to { $action } ({ $game }).
bindings-note = Keys that play keep their place under any layout, and shortcuts their letter. Pad buttons are named as on an Xbox pad.
paste-cut-short = Only as much as fits was pasted.
hint-type = Type
    .by-pad = Press A to type.
hint-next = Next

## Settings

quality = Quality
    .help = Low is fast, High adds shading and glow, Very high adds bloom and light. Auto picks Low when there is no GPU.
    .from-pause = How rich the picture is. It changes at once.
    .auto = Auto
    .low = Low
    .high = High
    .very-high = Very high
    .auto-is = Auto ({ $quality })
render-scale = Render scale
    .help = The resolution of the game, as a share of the window's. Auto leaves it to the quality. Text is always sharp.
    .auto = Auto
    .n50 = 50%
    .n75 = 75%
    .n100 = 100%
    .n150 = 150%
    .n200 = 200%
vsync = Vsync
    .help = Wait for the display before showing a frame, so that the picture never tears.
frame-limit = Frame limit
    .help = The most frames drawn in a second. The game runs at the same speed whatever you choose.
    .display = Display rate
    .n30 = 30
    .n60 = 60
    .n120 = 120
    .n144 = 144
    .n240 = 240
reduce-motion = Reduce motion
    .help = No shake, flash, zoom or slow motion, and the scenery stands still.
debug = Debug overlay
    .help = Show collision shapes, contacts and timings over every game.
volume = Volume
    .help = How loud every sound is.
music-volume = Music
    .help = How loud the music is. At 0 there is none.
effects-volume = Effects
    .help = How loud hits, blasts and menus are.
rumble = Pad rumble
    .help = Let a pad shake with your hits and with blasts.
dead-zone = Pad dead zone
    .help = How much of a stick's travel is ignored. Raise it if a paddle creeps by itself.
your-name = Your name
    .help = Type the name to keep with this score.
    .online = What the others in a room call you.
action-pause = Pause
action-fullscreen = Full screen
action-overlay = Debug overlay
action-freeze = Freeze (with the overlay)
action-step = One tick (when frozen)
action-screenshot = Save a picture
action-clip = Save 10 s as a GIF

## The on-screen keyboard

keyboard-latin = abc
    .keys = { "1234567890-+ qwertyuiop() asdfghjkl'&# zxcvbnm,.!?_" }
keyboard-accents = àéñ
    .keys = { "àáâãäåæąçćčď èéêëęěìíîïğł ñńňòóôõöøőœř śšşßùúûüýźżž" }
keyboard-cyrillic = абв
    .keys = { "абвгдеёжзийк лмнопрстуфхц чшщъыьэюяіїє ґѓѕјљњќџђћў-" }
keyboard-greek = αβγ
    .keys = { "1234567890-+ αβγδεζηθικλμ νξοπρσςτυφχψ ωάέήίόύώϊϋ,." }
keyboard-shift = Shift
keyboard-page = Other letters
keyboard-space = Space
keyboard-left = Caret left
keyboard-right = Caret right
keyboard-delete = Delete
keyboard-done = Done
keyboard-count = { $length } of { $limit }

## Notices

no-sound-device = No sound device. Sound will start when one is found.
cannot-go-on = Carom cannot go on
awake-reason = A game is being played
sentence = { $clause }.

## Options and seats

on = On
off = Off
percent = { $number }%
seconds = { $number }s
option-unknown = there is no option '{ $key }'; the options are { $known }
option-refused = { $key } cannot be '{ $value }'; it takes { $accepted }
option-takes = { $option } takes { $accepted }.
takes-switch = on or off
takes-number = a number from { $min } to { $max }
takes-whole-number = a whole number from { $min } to { $max }
takes-number-or-word = { $number }, or { $word }
takes-text = from 1 to { $limit } characters
takes-level = the name of a level, or the path of its file
skill =
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .expert = Expert
player =
    .human = Human
    .easy = Easy computer
    .medium = Medium computer
    .hard = Hard computer
    .expert = Expert computer
seat-person = Player { $number }
seat-computer = Computer · { $skill }
team = Team { $letter }
mouse =
    .pointer = Pointer
    .click = Click
    .drag = Drag
    .wheel = Wheel
game-over = Game over

## What can be wrong with a setup or a level. A key is spelt as in the file.

flaw-outside = { $key } is { $value }, but must be from { $min } to { $max }
flaw-not-among = { $key } is { $value }, but must be one of { $allowed }
flaw-fraction = { $key } must be a whole number
flaw-count = the number of { $key } is { $count }, but must be from { $min } to { $max }
flaw-length = { $key } has { $count } characters, but must have from { $min } to { $max }
flaw-off-field = one of the { $key } is at [{ $x }, { $y }], outside the field of { $width } by { $height }
flaw-unplayable = from level { $level } on, the set has nothing to break
flaw-within = in entry { $number } of { $list }, { $flaw }
setup-unreadable = its setup cannot be read ({ $cause })
setup-seats = it has { $found } seats, and its setup has { $wanted }
replay-unknown-player = a seat is played by '{ $word }', which is no kind of player

## Results

draw = A draw
person-wins = { $name } wins!
team-wins = { $team } wins!
shared-win = A shared win
computer-wins = The computer wins
seat-wins = Player { $number } wins
congratulations = Congratulations!
try-again = Try again?
new-best = A new best score!
place-in-top-ten = Number { $place } in the top ten
best-is = The best is { $score }

## The list of replays

replay-note =
    .suspended = Suspended
    .kept = Kept
    .high-score = High score
    .unreadable = Unreadable
replay-seats =
    .alone = { $name }, in { $mode }
    .numbered = { $mode } { $number }
    .two = { $first } v { $second }
    .many = { $count } players
replay-result =
    .unfinished = Unfinished
    .unfinished-at = Unfinished, { $scores }
    .scored = Scored { $scores }
    .drawn-at = A draw, { $scores }
    .won = { $name } won
    .won-by = { $name } won { $scores }

## Files. Those in lower case are clauses of another message.

file-unread = { $file } could not be read: { $cause }
file-unsaved = { $file } could not be saved: { $cause }
file-undeleted = { $file } could not be deleted: { $cause }
file-damaged = { $file } is damaged: { $why }
file-needs = { $file } is from a newer Carom (it needs { $what }), and is left untouched
file-newer = { $file } is from a newer Carom (format { $found }; this one reads up to { $known }), and is left untouched
file-set-aside = { $damage }. It was set aside as { $name }.
file-version = its version must be a whole number, such as { $known }
file-no-level = { $file } is not a level: it is in none of the formats that Carom reads
file-is-not = { $file } is not { $kind }
file-kind-replay = a replay
file-empty = it is empty
file-too-large = it is over the limit of { $mebibytes } MiB
file-locked = another copy of Carom has it locked
file-key-twice = it gives `{ $key }` twice
no-such-file = there is no such file
on-line = line { $line }: { $text }
settings-unread = { $error }. The default settings are in use.
settings-unsaved = { $error }. Your settings will last until you quit, and saving will be tried again.
settings-bad-option = In [{ $section }] of settings.toml, { $error }.
settings-bad-binding = In [{ $section }] of settings.toml, { $key } is ignored: { $error }.
scores-unsaved = { $error }. Your scores will last until you quit, and saving will be tried again.
rule-sets-unsaved = { $error }. Your rule sets will last until you quit, and saving will be tried again.
rule-set-bad-option = In the rule set { $name } of rule-sets.toml, { $error }.
match-unsaved = { $error }. The match is not being kept, but saving will be tried again.
replay-cut-off = it is cut off
replay-garbled = it is garbled ({ $cause })
replay-foreign = it does not begin as a Carom replay does
replay-summary-garbled = its summary is garbled ({ $cause })
replay-too-long = it is over the limit of 24 hours
replay-part-missing = a part of it is missing
replay-inputs-garbled = its inputs are garbled
replay-checksums = it does not have a checksum for each second
replay-needs-game = the game '{ $game }'
replay-needs-rules = version { $version } of the rules of { $game }
replay-mismatch = it plays differently from its recording, first in second { $second } (by tick { $tick })
replay-false = its summary does not match its play: { $differences }
    .field = it gives { $field } as { $claimed }, where playing gives { $played }
job-cancelled = it was cancelled
job-panicked = it ran into a fault in Carom
replay-unshown = The replay cannot be shown: { $error }

## Notices about matches, captures and crashes

capture-saved = Saved { $file }
capture-failed = The capture failed: { $error }.
crashed =
    .unreported = Carom crashed, and { $error }
    .reported = Carom crashed. The report is { $report }
    .with-replay = Carom crashed. The report is { $report } and the replay that led to it is { $replay }
pad-seated = This pad is Player { $number }.
gif =
    .saving = Saving a GIF
    .cancel-key = { $key } cancels
    .cancelled = The GIF was cancelled.
    .nothing = A GIF is made of the last 10 seconds of a match or a replay.
replay-full = This match has reached the limit of a replay, 24 hours or 64 MiB. The rest will not be kept.
cannot-start =
    .game = { $game } cannot start: { $error }.
    .options = Cannot start: { $error }.
file-foreign = { $file } is not a kind of file that Carom opens
threads =
    { $count ->
        [1] Simulating on one thread
       *[other] Simulating on all { $count } cores
    }
threads-refused = More threads could not be started: { $error }
pad-gone = A pad was disconnected. Press a button on one to take its seat.

## Screens

overlay =
    .frames = Frames a second
    .tick-time = Tick time
    .tick = Tick
    .sprites = Sprites
    .draw-calls = Draw calls
    .threads = Threads
    .frozen = Frozen; run on
    .freeze = Freeze
    .step = One tick
    .milliseconds = { $time } ms
about-credits = Credits
    .help = Code, art and sound by the Carom maintainers. Built in Rust on winit, wgpu, glyphon, kira, gilrs and iroh.
about-licence = Licence
    .help = Carom is free software, under the MIT licence or the Apache License 2.0, as you prefer.
about-typeface = Typeface
    .help = Noto Sans, by Google, under the SIL Open Font License 1.1.
about-version = Version
rule-window = The window
    .help = Hold the left button on the field to drag the window.
legend =
    .controls = CONTROLS
    .also = ALSO
    .unbound = Not bound
    .in-turn = ON YOUR TURN
    .seat = PLAYER { $number }
start =
    .by-pad = Press A to start
    .by-keys = Press Enter or Space, or click, to start
display-choice = Where will you play?
loading =
    .start = Getting the match ready
    .match = Bringing the match back
    .replay = Loading the replay
paused = Paused
bindings =
    .every-game = Every game
    .press-pad = Press on a pad
    .press-key = Press a key
    .waiting = Waiting. Esc, a click or a press on the other kind of device leaves it as it is.
    .choose = Choose a box, then press what it should hold.
    .keyboard = KEYBOARD
    .pad = PAD
    .reset = { $game }: the default controls are back.
replays-column =
    .date = DATE
    .players = PLAYERS
    .result = RESULT
    .length = LENGTH
    .game = GAME
    .note = { "" }
viewer =
    .pause = Pause
    .step-back = Step back
    .step = Step
    .slower = Slower
    .faster = Faster
    .gif-from = GIF from here
    .gif-to = GIF to here
    .gif = Save GIF
    .play = Play
    .cancel-gif = Cancel GIF
best = Best { $score }
hint =
    .d-pad = D-pad
    .arrows = Left / Right
    .play = Play
    .change = Change
    .switch = Switch
    .clear = Clear
    .select = Select
binding-unknown =
    .pad = '{ $name }' is not the name of a pad control, such as A, Start or Stick up
    .key = '{ $name }' is not the name of a key, such as W, Up or Left Shift
binding-surplus = an action takes at most two

## Why the game cannot run

driver-advice =
    .linux = Install a Vulkan or OpenGL driver. On Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri (these also work with no GPU)
    .browser = Carom needs WebGPU or WebGL2. Switch on hardware acceleration in this browser, or try a newer one
    .other = Install or update the driver for your graphics card
adapter =
    .none = no graphics adapter was found.
    .none-draws = no graphics adapter could draw the game. These were tried:
    .no-surface = no graphics adapter can draw to the window ({ $cause }).
    .too-large = this graphics adapter draws pictures of at most { $pixels } pixels a side
    .readback = the picture could not be read back from the graphics adapter: { $cause }
    .described = { $name } on { $backend }
    .lost = the device was lost ({ $cause })
    .surface-gone = the window's surface is gone
    .no-picture = it gave no picture to draw on
display =
    .none = no display could be opened ({ $cause }).
    .advice = Start Carom from a desktop session. On Linux that sets DISPLAY or WAYLAND_DISPLAY, and X11 also needs: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6
    .needless = `carom simulate` and `carom screenshot` work with no display.
    .no-window = the window could not be opened: { $cause }
    .broken = the connection to the display failed: { $cause }
    .no-library = a system library is missing
settings-bad-line = Line { $line } of settings.toml cannot be read, and is passed over: { $text }
settings-section = a section
file-cr-only = its lines end in CR alone, as on an old Mac; save it again with LF or CRLF line ends
file-too-many-values = it has more than { $limit } values

## Assists

assists = Assists
    .help = A slower game, a longer aiming guide, high contrast and larger text.
game-speed = Game speed
    .help = Slows every match at this machine, but not in a room. Its score is marked.
long-guide = Longer aiming guide
    .help = Dots show where a ball or a shot will go, but not in a room. The score is marked.
high-contrast = High contrast
    .help = Darkens skies and backdrops, and brightens dim text.
large-text = Larger text
    .help = Makes menus and panels about 40% larger, as on a phone.
assisted =
    .caption = ASSISTED
    .note = * with assists
