### /privacy, and the greeting on joining a server

command-privacy = See, export or delete what Turnpost stores about you

privacy-notice =
    { "**What Turnpost stores about you**" }
    - Your Discord id, and your name on each server where you play
    - Your tables, with their server and channel, your moves and their times, and deadlines you missed
    - Your results and ratings, and the games that you follow
    - The leagues that you enter or run
    - What you wait for in `/queue`, and whom you avoid there
    - Your `/settings`, `/notes` and `/orders`

    Turnpost does not read or keep what you write in chat. Whoever runs this bot can read what it stores.
    Games are kept until { $days } days after Turnpost is removed from their server; your settings and games in direct messages, until you delete them.
button-privacy-export = Export my data
button-privacy-ask = Delete my data…
button-privacy-delete = Delete for good

privacy-exported = Here is what Turnpost stores about you, on all servers. Other people and the hidden parts of games are left out.

privacy-sure =
    { "**Delete your data, on all servers?**" } This cannot be undone.
    - Your settings, notes, results and ratings are deleted.
    - Your id and name are taken out of every game. The moves stay for the other players, under a label such as “Player 2”.
    - You leave any league. Your points stay there, under such a label.
privacy-sure-games =
    { $count ->
        [one] - You resign from your unfinished game. A computer takes your seat; if no other person is playing, the game ends.
       *[other] - You resign from your { $count } unfinished games. A computer takes your seat; where no other person is playing, the game ends.
    }
privacy-sure-rated = - A rated game still counts for the others, with you in last place.
privacy-sure-lobbies =
    { $count ->
        [one] - You leave the lobby that you are in.
       *[other] - You leave the { $count } lobbies that you are in.
    }
privacy-remains = -# Messages already posted stay in Discord. Copies can remain in the bot’s backups, logs and working files until those are replaced.
privacy-deleted = Your data is deleted. You are welcome to play again, and will start afresh.
privacy-deleted-but =
    { $count ->
        [one] Your data is deleted, except at table { $tables }, which is damaged. Please tell whoever runs this bot.
       *[other] Your data is deleted, except at tables { $tables }, which are damaged. Please tell whoever runs this bot.
    }

greeting =
    👋 Hello! { "**Turnpost**" } brings board games to this server. Take your turn now, or tomorrow.
    - `/game new` opens a table, for friends or against the computer.
    - `/tutorial`, or a button below, teaches you a game in five minutes. Only you see it.
    - `/help` tells the rest.
button-greeting-learn = Learn { $game }
