## Tournaments

tournament = Tournament
    .help = Three to eight people at this machine
    .under-way = One is under way at this machine
    .in-room = A bracket or a league for everyone in this room.
    .standings = See the standings.
    .length = { $players ->
            [one] { $players } player
           *[other] { $players } players
        }, { $matches ->
            [one] { $matches } match
           *[other] { $matches } matches
        }. The order is drawn by lot.
    .game = The matches take the chosen games by turns.
    .name = Name { $number }
    .member = The first eight in the room play.
    .needs-game = Choose at least one game.
    .needs-people = A tournament needs three people in the room.
    .needs-names = Each player needs a name of their own.
    .next = Next: { $first } against { $second }, in { $game }
    .play-off = Play-off: { $first } against { $second }, in { $game }
    .champion = { $name } is the champion!
    .champion-by-play-off = { $name } wins the play-off, and is the champion!
    .bye = Bye
    .has-seats = The tournament decides who has the seats.
    .no-such-game = This Carom lacks the next match's game. Give that match as a walkover.
    .unsaved = { $error }. The tournament will last until you quit, and saving will be tried again.
    .unsound = a tournament needs a game, and 3 to 8 players with different names of up to 16 letters
tournament-start = Start
tournament-format = Format
tournament-bracket = Bracket
    .help = Whoever loses is out. A draw is played again.
tournament-league = League
    .help = Each meets each, for 2 points a win and 1 a draw. Leaders who are level play off.
tournament-players = Players
    .help = Two play at a time, and the others watch.
tournament-play = Play
    .help = The first name takes the first player's controls.
tournament-ready = Ready
    .help = The match starts when both players and the host are ready.
tournament-walkover = Walkover
    .help = Give the next match to one player, if the other has gone.
    .award = This player wins the match without playing it.
tournament-abandon = Abandon
    .help = End this tournament with no champion.
    .for-good = Its results will be gone for good.
tournament-cancel = Cancel
    .help = Leave the tournament as it is.
tournament-new = New tournament
    .help = Start another.
tournament-standings = Go on
    .help = The result is in the standings.
tournament-column =
    .won = WON
    .drawn = DRAWN
    .lost = LOST
    .points = POINTS
