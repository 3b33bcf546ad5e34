## Share codes

share = Share
    .help = Send a level in a chat, or open a code
    .none = You have no levels of your own yet.
    .copied = The code is copied. A friend can paste it on Carom's home screen.
    .rules-kept = { $name } is now one of your rule sets.
    .cannot-paste = The browser would not paste. Press Ctrl+V, or open the code as a link.
    .busy = Go back to the main menu, and open the challenge from there
    .nameless = Shared level
share-copy = Copy a code
    .file = Copy the file as one line of text. Up and Down choose a file, Left and Right a button.
    .level = Copy the level that is shown as one line of text, for a friend.
    .rules = Copy these rules as one line of text, for a friend.
share-paste = Paste a code
    .help = Open the code or the invite that you have copied.
share-page = Page for links
share-sending = Sending
    .help = A level becomes one line that fits in a chat. A very large one must go as a file.
share-receiving = Receiving
    .help = Paste a code here or on the main menu. It may be a level, rules for Party, or a score to beat. Nothing of yours is replaced.
share-error =
    .large = This is too large for a code of { $limit } characters, so send it as a file
    .long = That is too long to be a code; copy only the code
    .missing = There is no code or invite in that; one starts with "carom"
    .newer = That code is from a newer Carom; update this one to open it
    .cut = That code is cut short; copy all of it
    .garbled = That code has been changed on the way; ask for it again
dare = Challenge a friend
    .help = Copy a code for this very match, with your score to beat.
    .title = { $name } challenges you
    .task = Beat { $score }.
    .task-assisted = Beat { $score }, which was scored with assists.
    .theirs = { $name } scored { $score }.
    .unlike = That challenge is from another version of Carom, whose match would differ

## Captures and folders

best-moment = Best moment as a GIF
    .help = Save seven seconds of the match, to send to a friend.
folders = Folders
    .help = Open the folder of your captures, replays or levels.
    .refused = No file manager would open { $folder }.
folder-captures = Captures
    .help = Pictures and GIFs.
folder-replays = Replays
    .help = A friend can drop one on Carom to watch it.
folder-levels = Levels
    .help = Your tank levels and sets of bricks.
