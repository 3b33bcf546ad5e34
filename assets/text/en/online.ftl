### Playing with friends.

## Finding a room

friends = Play with friends
    .help = Host a room or join one
host-room = Host
    .help = Open a room, and send friends its invite
join-room = Join
    .help = Paste the invite that a friend sent
rejoin-room = Rejoin
    .help = Go back to your last room and your seat
nearby =
    .heading = ROOMS ON THIS NETWORK
    .none = None yet. A room appears here when its host lists it, under Room.
    .off = This network cannot be searched. An invite still works.
nearby-room = Room
    .help = Join this room.
invite = Invite
join-prompt = Paste the invite with { $command }+V, and you are in.
paste-invite = Paste
    .help = Use the invite that you have copied.
invite-error =
    .long = That is too much text. Copy the invite alone
    .missing = That is not an invite. One begins with carom1-
    .newer = That invite is from a newer Carom. Update yours
    .cut = The invite is cut short. Copy all of it, or ask for it again
    .garbled = Part of the invite is wrong or missing. Copy all of it, or ask for it again
connecting =
    .host = Opening a room
    .guest = Calling the host

## Relays

relay = Across the internet
    .help = Friends on other networks reach your rooms through a relay. Choose one here.
relay-none = No relay
relay-public = Public relays
relay-in-use = In use
relay-use-none = Use no relay
    .help = Your rooms reach your own network, and Carom contacts nobody but the players.
relay-address = Address
    .help = Such as https://relay.example.org. The manual says how to run one with carom serve.
relay-use-own = Use the relay at that address
    .help = Your invites will name it, and your guests are asked before they use it.
relay-use-public = Accept the public relays
    .help = Agree to what is said here of them.
relay-what = WHAT A RELAY DOES
    .help = It introduces two machines that are behind different routers, and carries their packets when they cannot reach each other. It cannot read them.
relay-whose = THE PUBLIC RELAYS
    .help = They are run by number 0, the company that makes iroh, and not by Carom. They see the address of every machine that uses them, and which talks to which. They promise nothing: they may be slow, or gone.
relay-question = Use a relay?
    .public = This invite names { $relay }, a public relay run by number 0, the makers of iroh. It will see your address but not what you send, and it promises nothing.
    .own = This invite names the relay { $relay }. Whoever runs it will see your address, but not what you send.
relay-agree = Use it
    .help = For this room only.
relay-decline = Try without it
    .help = That works if you are on the host's own network.
relay-refused = '{ $text }' is not a relay's address, which starts with https:// or http:// and has at most { $limit } characters
online-identity = its identity is not 64 hexadecimal digits
online-unsaved = Your choices for playing online could not be saved: { $error }.

## The room

room-title = { $name }'s room
room-nameless = Guest
room-start = Start
    .help = The match starts as soon as everyone with a seat is ready. The computer fills open seats.
room-go-on = Go on
    .help = The match goes on from where it stopped. The computer stands in for whoever has not come.
room-ready = Ready
    .help = The match starts when the host and everyone with a seat is ready.
room-unready = Wait for me
    .help = You are ready. Choose this to have the others wait for you.
copy-invite = Copy invite
    .help = Send it to your friends. Whoever has it can come in.
room-copied = The invite is copied. Paste it to a friend.
room-settings = Room
    .help = List the room on this network, lock it, or change its invite.
leave-room = Leave
    .help = Leave the room.
stay-in-room = Stay
    .help = Go back to the room.
leaving-host = Close the room?
    .help = Your guests are sent home. They keep the replay of an unfinished match, and any of them can host it on.
leaving-guest = Leave the room?
    .help = The invite lets you back in. A seat in a match is kept for you until it ends.
back-to-the-room = Back to the room
    .help = Return to the seats and the chat.
room-game = Game
    .help = The host can change the game between matches, and nobody has to join again.
room-rules = Rules
    .help = Change the options of the next match.
    .for-guest = See all the options that the host has chosen.
room-level = Level
    .help = A level of the host's own goes to the guests with the match.
room-personal = Your controls
    .help = This is your own choice, and changes nothing for the others.
room-host-only = Only the host can change that, before a new match.
room-unfit = with these options { $game } is not a match that a room can play
room-cannot-resume = only an unfinished match between people can be hosted on
room-reach =
    .local = This invite works on the host's own network.
    .listed = Anyone on the host's network can see the room.
    .relay = This invite works across the internet.
    .locked = The room is locked.
room-seat =
    .open = Open seat
    .when-open = Take this seat. If nobody does, the computer plays it.
    .when-taken = Change who has this seat, or its team.
    .played-by = { $name } · { $player }
    .you = You
    .host = Host
    .ready = Ready
    .not-ready = Not yet
    .away = Away
room-round-trip = { $millis } ms
room-status =
    .alone = Send the invite to a friend
    .resuming = Invite the others to finish the match
    .unseated = You are watching
    .all-ready = Everyone else is ready
    .waiting = Waiting for { $names }
    .loading = Getting the match ready
    .gathering = Waiting for everyone to have the match
    .countdown = Starting in { $seconds }
    .catching-up = Catching up with the match
    .reconnecting = No answer from the host for { $seconds } s
    .hostless = No answer from the host for { $seconds } s. Wait, or see the menu.
    .covered = The computer stands in for { $names }
    .watching = Watching
    .menu = Menu
room-news =
    .joined = { $name } is here.
    .left = { $name } has gone.
    .ready = { $name } is ready for another.
    .game = The next game is { $game }.
    .stopped = The host has ended the match.
room-no-relay = The relay did not answer, or has no trusted certificate, so this invite works only on your own network.
room-dropped = { $name } was dropped for sending what no Carom would.
room-caller =
    .older = Somebody with an older Carom tried to join. They need to update.
    .newer = Somebody with a newer Carom tried to join. Yours is the older one: update it.
room-diverged =
    .own = Your match went another way than the host's, which is a fault in Carom. It is being loaded again. Both recordings are in { $folder }; please send them with a bug report.
    .other = The match went another way for { $name }, who is loading it again and has both recordings.
room-hosts-match = the host's match

## Seats

seat-title = Seat { $number }
    .of = Seat { $number }: { $name }
seat-open = Nobody yet
seat-sit = Sit here
    .help = Play in this seat.
seat-add = Add a player here
    .help = For another person at this machine, with their own pad or keys.
seat-stand = Leave this seat
    .help = With no seat you watch.
seat-unseat = Open this seat
    .help = Whoever has it stays in the room, and watches.
seat-filling = Computer
    .help = Give the seat to the computer, or keep it open for a friend.

## The host's choices

room-listed = List on this network
    .help = Anyone on your network can then come in. Switching it off changes the invite.
room-locked = Locked
    .help = Nobody new gets in. Those who are here can still come back.
room-stand-in = Computer stands in
    .help = It plays for whoever drops out. With this off, the match waits for them.
room-renew = Copy a new invite
    .help = Every earlier invite stops working. Those who are here stay.

## People and talk

room-people = People
    .help = Everyone who is here. You can mute anybody, and the host can remove a guest.
room-watchers =
    { $count ->
        [0] Nobody watching
       *[other] { $count } watching
    }
member =
    .mute = Mute
    .unmute = Unmute
    .remove = Remove
    .remove-now = Remove for good
    .watching = { $name } · watching
    .away = { $name } · away
    .for-guest = Muting hides what they say from you alone. They are not told.
    .for-host = Muting hides what they say from you alone. Removing somebody also changes the invite, and takes the room off the list.
    .nobody = Nobody else is here yet.
room-say = Say
    .help = Type, and press Enter. With nothing typed, Enter offers set phrases.
    .by-pad = Choose a set phrase. The top face button opens a keyboard.
    .phrases = Choose a set phrase.
    .phrase = Everyone in the room sees it.
    .prompt = Type and press Enter, or Esc
room-slow-down = Wait a moment before you say more.
action-chat = Chat
phrase-hello = Hello!
phrase-luck = Good luck!
phrase-nice = Nice shot!
phrase-oops = Oops.
phrase-wait = Wait a moment, please.
phrase-good-game = Good game.
phrase-again = One more?
phrase-bye = I have to go. Bye!

## In a match

host-is-quiet = The host does not answer
match-goes-on = The match goes on
back-to-the-match = Back to the match
    .help = A match in a room does not pause.
    .waiting = Wait for the host to come back.
end-match = End the match
    .help = Stop it for everyone, and go back to the room.
end-match-now = End it for everyone
    .help = It stays in Replays, from where it can be hosted on.
host-it-on = Host it on
    .help = Open a room that goes on with this match, and send the others its invite.
room-debug = Tick { $tick }, guessing { $guessed } ahead
pad-gone-online = A pad was disconnected. The match goes on.

## Why a player is not in the room

parted-title =
    .unopened = No room was opened
    .not-in = You did not get in
    .out = You are out of the room
try-room-again = Try again
    .help = Call the host again, with the same invite.
parted =
    .no-network = Carom could not use the network: { $cause }. Check that nothing else has the port, and that a firewall allows Carom
    .unreachable = The host could not be reached. The room may have closed, which ends its invite, so ask for a new one. If you are on different networks, the host has to choose a relay: Across the internet in the menu, or --relay
    .needs-relay = The host could not be reached without the relay that the invite names. Join again and agree to it, or ask whether the room is still open
    .mute = The link to the host opened, but nothing came over it. Something on the way, such as a firewall or a VPN, is dropping packets. Try another network, or a relay
    .lost = The link to the host was lost, and could not be made again. What was played is in Replays
    .old-invite = That invite is out of date. Ask the host for the new one
    .full = The room is full: every seat is taken, and 16 are watching. Try again when somebody has left
    .locked = The room is locked. Ask the host to unlock it
    .removed = The host has removed you from the room
    .replaced = You have joined the same room from another copy of Carom, which now has your place. Two players need two data folders
    .closed = The host has closed the room. What was played is in Replays
    .misbehaved = The host could not make sense of what this Carom sent. Check that you both have the same release, and join again
    .host-older = The host has an older Carom than yours. Ask them to update
    .host-newer = Your Carom is older than the host's. Update it, and join again
    .garbled = The host sent something that no Carom would, so the link was closed. Check that you both have the same release
    .bad-match = The match could not be started: { $cause }
    .diverged = The match keeps going another way here than at the host, which is a fault in Carom. Both recordings are in your crashes folder; please send them with a bug report
