### In a browser, and by touch.

## The page. `scripts/web` copies the first five into it, so each must stay on one line.

page-description = An arcade of five games, to play alone or with friends.
page-loading = Loading Carom
page-unloaded = Carom could not be loaded. Check the connection, and reload the page.
page-needs-scripts = Carom needs JavaScript and WebAssembly, which are switched off in this browser.
page-done = Done
page =
    .upright = Turn your phone on its side to play.
    .crashed = Carom has crashed. Reload the page to go on: all but the last seconds is saved. ({ $cause })
address =
    .refused = The address was not used: { $error }.
    .game = '{ $text }' is none of the games, which are { $games }
    .seed = the seed '{ $text }' is not a whole number
    .set = set takes KEY=VALUE, and '{ $text }' has no '='
storage-failed = This browser will not store any more for Carom. You can play on, but what is new is lost when the tab closes. Files, on the home screen, can export it.

## Files

files = Files
    .help = Bring in a level or a replay, or take your whole profile elsewhere.
files-open = Open a file
    .help = A level, a set of levels, a replay or a profile
files-export = Export my profile
    .help = Settings, scores, levels and matches
files-where = Where your things are
    .help = In this browser, on this device. A browser may clear them, and Safari does after a week without a visit, so export them now and then.
files-moving = Moving to another device
    .help = Export here, and open that file there. On a desktop, drop it on the window. It is added to what is there, and no score, level or match is replaced.
download = Download
    .help = Save it as a file, to keep or to send.
downloaded = Downloaded { $file }
file-withheld = the browser would not give it
profile-kind = a profile
profile-too-many = it has more than { $limit } files
profile-imported =
    { $files ->
        [one] The profile is imported, with one new file.
       *[other] The profile is imported, with { $files } new files.
    }

## Rooms

browser-relay =
    .to-host = a browser can host only through a relay. Choose one under Across the internet
    .to-join = a browser can join only through a relay. Ask the host to choose one, or to show you the code under Phones
    .plain = a page on HTTPS cannot use a relay on plain HTTP. Open the host's own link instead
relay-use-sites = Use this site's relay
    .help = Carom contacts nobody but the site that this page came from.
no-address = this machine is on no network
unreachable-here = the relay did not answer
friends-by-link = By a link
    .help = Host a room and send its link, or show its code. Friends open it in any browser, or paste it into Carom on a desktop.
friends-by-relay = Through a relay
    .help = A browser reaches the others only through a relay, which cannot read what it passes on.
phones = Phones
    .help = Show a code that friends scan to join from their phones.
    .starting = Starting to serve the game to this network.
    .nearby = Join this machine's Wi-Fi, point a phone's camera at the code, and open the link. No internet is needed: the game comes from { $page } for as long as this room is open.
    .anywhere = Point a phone's camera at the code, and open the link.
    .failed = The game cannot be served to phones. { $why }
    .no-network = this machine is on no local network
phones-copy = Copy link
    .help = Whoever has it can come in.
join-by-touch = Tap Paste, or tap the box and paste there.

## Touch

by-touch =
    .paddle = Drag up and down anywhere to move your paddle. Two people each take their own half of the screen.
    .arkanoid = Drag left and right anywhere to move the paddle. Tap to launch, and for Pulse.
    .tanks = Pull back from anywhere to aim, as with a sling: further for more power. The buttons drive, jump, adjust the aim by one, and shoot.
touch-heading = By touch
touch-to-start = Tap to start
touch-to-launch = Tap to launch
touch-to-go-on = Tap to go on
touch-to-search = Tap to search
touch-to-talk = Tap to say something
touch-phrases = Phrases
editor-finger =
    .add = Add
    .more = More
    .tools = More tools
labelled = { $group }: { $label }
