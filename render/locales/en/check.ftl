### /check: trying what a game needs, and the remedy for each failure.

command-check = Test whether games work in this channel; for moderators
command-check-direct-message = Also send you a direct message, as a reminder would
refusal-moderators-only = That needs the Manage Messages, Manage Channels or Manage Server permission.
check-sample = This is a test by Turnpost. It will be gone in a moment.
check-sample-edited = This test has been edited. It will be gone in a moment.
check-thread-name = Turnpost test
check-verdict =
    { $count ->
        [0] All that Turnpost tried works here.
        [one] One step failed.
       *[other] { $count } steps failed.
    }
check-step-settings = The server’s settings
check-step-permissions = Permissions
check-step-drawing = Drawing a table
check-step-message = Sending a message
check-step-picture = Sending a picture
check-step-edit = Editing a post
check-step-buttons = Sending buttons and a list
check-step-thread = Opening a thread
check-step-dm = Sending a direct message
check-step-tidying = Tidying up
check-failed = ❌ { $step }: { $remedy }
check-same = The same cause as above.
check-skipped =
    ➖ { $step }: { $which ->
        [dm] tried only with the option `direct_message`.
        [thread] not tried, since this kind of channel has none to open.
       *[other] not tried, since an earlier step failed.
    }
check-allow-channel = `/admin` can allow this one too.
check-thread-left = The test’s thread { $thread } remains, since only someone with Manage Threads can delete it.
check-copy = For a bug report, copy this block. It names no person, channel or server.
check-click = One step is left: press the button. If nothing changes, clicks do not reach Turnpost, and its log may say why.
check-press = Press to test
check-clicked = ✅ A click reaches Turnpost
refusal-check-forbidden = Discord forbids it. See to Turnpost’s permissions in the channel’s settings, and that it is not timed out.
refusal-check-automod = AutoMod turned it away. Exempt Turnpost’s role from the rule, in the server’s settings.
refusal-check-threads-full = The server has as many active threads as Discord allows. Close some.
refusal-check-thread-locked = This thread is locked. Unlock it, or play in another.
refusal-check-passing = Discord turns the bot away for now. Try again in an hour.
refusal-check-dms-closed = You take no direct messages from this server. Allow them in its Privacy Settings, or reminders will ping you in the channel.
refusal-check-deleted = Something deleted the message at once, perhaps another bot. Exempt Turnpost there.
refusal-check-not-drawn = Games will be posted in words alone. Whoever runs the bot finds the cause with “turnpost doctor”.
refusal-check-unreachable = Discord did not answer in time, or has trouble of its own. Try again in a few minutes.
refusal-check-unexpected = Discord refused it for a cause that Turnpost does not know. Please report this, with the block below.
