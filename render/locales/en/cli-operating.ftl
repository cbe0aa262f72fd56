### The commands `turnpost backup`, `turnpost restore` and `turnpost doctor`.

database-damaged = { $problem } If TURNPOST_DATABASE names the right file, put a backup in its place with: turnpost restore FILE

backup-needs-file = Name a new file for the backup. It cannot go to standard output.
backup-no-database = If the bot has run before, run this as its account, in the folder that holds its .env, or set TURNPOST_DATABASE.
backup-folder = { $file } names a folder. Name a new file in it.
backup-done = Backed up { $database } to { $file }, and verified the copy.

restore-damaged =
    { $count ->
        [one] Nothing was restored, because 1 table in { $file } does not load.
       *[other] Nothing was restored, because { $count } tables in { $file } do not load.
    } Choose another backup, or add --anyway to restore this one as it is.
restore-refused = Nothing was restored.
restore-done = Restored { $database } from { $file }.
restore-kept = What it replaced is kept as { $file }. To undo this, restore that file.
restore-replaced-nothing = There was no database there before. If you expected one, check TURNPOST_DATABASE.
restore-reposts = When the bot starts, every open table posts where it stands.
restore-no-reposts = If games have gone on since the backup, restore it again with --repost, so that players learn whose turn it is.

## doctor

doctor-fine = ok     { $text }
doctor-note = note   { $text }
doctor-fault = FAULT  { $text }
doctor-verdict =
    { $count ->
        [0] No faults found.
        [one] 1 fault found.
       *[other] { $count } faults found.
    }

doctor-settings = The settings are valid.
doctor-unknown-variable = { $name } is set in the environment, but is not a setting, so it is ignored.
doctor-token = DISCORD_TOKEN has the shape of a bot token. Only Discord can say whether it is valid.
doctor-no-token = DISCORD_TOKEN is not set, so only the demo can run.
doctor-sqlite = SQLite { $version } has all that Turnpost needs.
doctor-pictures = Every game draws, with its fonts and sprites.
doctor-pictures-fail = Pictures cannot be drawn: { $problem }. Install Turnpost again in a new environment.
doctor-font-fails = The font for “{ $letter }” draws nothing. Install Turnpost again in a new environment.
doctor-no-fribidi = Without FriBiDi, pictures leave out Arabic, Hebrew, Thai and Devanagari names. On Debian, install libfribidi0.

doctor-database-unchecked = The database is checked once the settings are valid.
doctor-no-database = There is no database at { $file } yet. The bot creates it when it starts. If you expected one, check TURNPOST_DATABASE.
doctor-empty = The file { $file } is empty. The bot sets it up when it starts. If it held games, restore a backup.
doctor-cannot-create = The database { $file } cannot be created, because { $folder } is not a folder that this account may write in.
doctor-database = The database { $file } is sound: version { $version }, { $size }.
doctor-damage = The database { $file } is damaged: { $problem }. Stop the bot, and put a backup in its place with: turnpost restore FILE
doctor-orphans =
    { $count ->
        [one] 1 row in “{ $name }” belongs
       *[other] { $count } rows in “{ $name }” belong
    } to a table that is gone. If you did not delete it yourself, restore a backup.
doctor-will-migrate = When the bot next starts, it migrates the database to version { $version }.
doctor-read-only = This account may not write to { $file }. Run the doctor as the bot’s account, or correct the owner and mode.
doctor-not-private = Other accounts may read { $file }, and with it the hidden cards. Change its mode to 600.
doctor-disk = Its disk has { $free } free.
doctor-disk-full = Its disk has only { $free } free. Make room for at least { $wanted }.

doctor-progress = Checked { $count } tables
doctor-games-load =
    { $count ->
        [one] 1 table loads.
       *[other] { $count } tables load.
    }
doctor-games-replay =
    { $count ->
        [one] 1 table loads, and replays to its stored position.
       *[other] { $count } tables load, and replay to their stored positions.
    }
doctor-table = Table { $table }: { $problem } { $advice }
doctor-table-in-channel = Table { $table }, in channel { $channel }: { $problem } { $advice }
doctor-table-details = Its details or seats cannot be read.
doctor-table-state = Its position cannot be read, or does not fit its details.
doctor-table-draft = Its mover’s unconfirmed steps cannot be played.
doctor-table-events = What happened in move { $move } cannot be read.
doctor-table-setup = How it was dealt cannot be read.
doctor-table-move = Move { $move } of its log cannot be played.
doctor-table-replay = Its log does not lead to its stored position.
doctor-advice-restore-or-delete = Restore a backup in which it is whole, or delete the table as docs/operating.md shows.
doctor-advice-restore-or-end = Restore a backup in which it is whole, or have its host use /game end.
doctor-advice-play-on = Play can go on, but undo, replay and review may not work unless you restore a backup.
doctor-advice-over = The game is over, so only its history suffers. You can delete the table as docs/operating.md shows.
