### What the `turnpost` command tells whoever runs the bot.

cli-how-to-get-a-token =
    To run Turnpost on your own server, it needs a bot token:
      1. Open https://discord.com/developers/applications and create an application.
      2. Under Bot, press Reset Token and copy the token.
      3. In a file .env in this folder (a clone has .env.example to copy), paste it after DISCORD_TOKEN=
cli-no-token = DISCORD_TOKEN is not set.
cli-demo-instead = Until then, here is the demo, which needs no token.
cli-token-malformed =
    DISCORD_TOKEN does not look like a bot token, which has three parts joined by dots.
    The application’s ID, public key and client secret will not do: copy the token from its Bot page.
cli-token-rejected =
    Discord rejected the token. It may have been reset.
    Press Reset Token on the application’s Bot page, and put the new one in DISCORD_TOKEN.
cli-unreachable = Discord cannot be reached: { $problem }
cli-env-unreadable = { $file } cannot be read: { $problem }.
cli-env-too-large = { $file } is too large to be a settings file.
cli-env-line = { $file }, line { $line }: this is not a setting. Write it as NAME=value.
cli-env-twice = { $file } sets { $name } twice, with different values. Keep one.
cli-unknown-setting = { $name } is not a setting. The settings are: { $known }.
cli-log-level = TURNPOST_LOG_LEVEL is “{ $value }”, and must be one of: { $known }.
cli-number = { $name } is “{ $value }”, and must be a whole number from { $least } to { $most }.
cli-no-such-home = { $file } begins with the home folder of a user who does not exist.
cli-edition = { $name }: { $file }: { $problem }

cli-demo-needs-extra = The demo needs more packages. Install Turnpost with its demo extra, as in: pip install ".[demo]"
cli-demo-language = Turnpost does not speak “{ $language }”. Its languages are { $known }.
cli-demo-port = The demo cannot listen on port { $port }: { $problem }.
cli-demo-ready =
    The demo is the real bot in a simulated Discord. Open this address:

      { $url }

    Press { $add } and { $start } for a game, or be somebody else and join. Ctrl+C stops it.
