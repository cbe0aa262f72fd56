### When the bot itself cannot do what was asked, and how it is doing.

notice-fault = Something went wrong on our side. Your game is safe: `/board` shows where it stands.
notice-reference = Reference { $reference }, for whoever runs this bot.
notice-unwritable-full = That was not saved, because the bot’s disk is full. Your game is as it was. Please try again later.
notice-unwritable-locked = That was not saved, because another program is using the bot’s storage. Your game is as it was. Please try again in a moment.
notice-unwritable-failing = That was not saved, because the bot cannot write to its disk. Your game is as it was. Please try again later.
notice-damaged = What is stored of this game is damaged, so it cannot go on. Whoever runs this bot may be able to repair it. A player or a moderator can also end it, to free the channel.
button-set-aside = End the game
notice-set-aside = The damaged game is ended. `/game new` starts another.
notice-stopping = Turnpost is restarting. Nothing is lost: please try again in a minute.
notice-not-invited = This server has Turnpost’s commands, but not the bot itself, so no game can be posted here. Someone with the Manage Server permission can add it: <{ $link }>
notice-too-often = That takes some work, so it is limited to { $most } times a minute. Please try again shortly.
refusal-table-damaged = What is stored of table { $table } is damaged.
refusal-server-at-most = This server has { $limit } open tables, which is as many as Turnpost allows. One must finish first.
refusal-person-at-most = You have a seat at { $limit } open tables, which is as many as Turnpost allows. /games lists them.

command-status = How the bot is doing; only for its owner
refusal-owner-only = Only the owner of this bot can see that.
status-since = { "**" }Turnpost{ "**" } was started { $when }.
status-shards = Servers: { $servers } · Shards connected: { $up } of { $all } · Slowest heartbeat: { $delay } ms
status-tables =
    Games running: { $games } · Lobbies: { $lobbies } · Tables stored: { $stored }
    Posts waiting: { $due } · Tables that cannot post: { $parked }
    Database: { $megabytes } MB
