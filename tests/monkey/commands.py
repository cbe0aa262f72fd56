"""Slash commands and their suggestions, with options both plausible and odd."""

from datetime import timedelta

from rules import GAMES
from tests.monkey.monkey import ODD


async def a_command(monkey, channel):
    dice, who = monkey.dice, await monkey.someone_in(channel)
    ids = [str(number) for number in monkey.insides.table_ids()][-8:] or ["1"]

    def typed(*plausible):
        return dice.choice(plausible if dice.random() < 0.8 else ODD) or "x"

    day = (monkey.world.now + timedelta(days=dice.randrange(-2, 33))).date()
    game, seat = dice.choice(list(GAMES)), typed("1", "2", "3", "ann", "Bob")
    person, place = dice.choice(monkey.people).actor, dice.choice(monkey.places)
    rival = dice.choice(monkey.people).actor
    yes = dice.random() < 0.3
    commands = {
        "board": {"player": seat, "page": dice.choice((1, 2, 3, 99))},
        "check": {"direct_message": yes},
        "game end": {"table": typed(*ids)},
        "game import": {"move": dice.choice((0, 50, 10_000)), "seat": dice.randint(1, 4)},
        "game move": {},
        "game new": {"game": game},
        "game replace": {"person": person, "player": seat},
        "game resume": {"table": typed(*ids)},
        "leaderboard": {"game": game},
        "notes": {"add": typed("buy zebras", "y" * 800, "z" * 6000)},
        "queue": {
            "game": game,
            "players": dice.randint(2, 5),
            "pace": dice.choice(("live", "daily")),
            "avoid": person,
        },
        "rules": {"game": game, "topic": typed("tie", "how do babies work?")},
        "settings": {
            "time_zone": typed("Europe/Berlin", "Pacific/Kiritimati", "Taipei"),
            "quiet_hours": typed("22:00-08:00", "off", "00:00-23:59", "8-8"),
            "away_until": typed(str(day), "off"),
            "reminders_by_dm": yes,
            "turn_notices": dice.choice(("ping", "dm", "digest")),
            "digest_at": typed("8, 18:30", "off", "8, 6"),
            "words_only": dice.random() < 0.3,
        },
        "stats": {"person": person, "rival": rival},
        "history": {"person": person, "rival": rival, "game": game},
        "tutorial": {"game": game},
        "watch": {"channel": place, "every_turn": yes},
        "admin": {
            "remove_channel": place,
            "always_thread": yes,
            "table_limit": dice.choice((0, 0, 0, 2, 10_000)),
            "keep_pictures": yes,
            "directory": place,
            "results": dice.choice(monkey.places),
            "turn_off": dice.choice(("directory", "results")),
        },
    }
    plain = "games hand help hint log move odds privacy replay review score status tables undo"
    often = (
        "undo",
        "undo",
        "game replace",
        "game replace",
        "watch",
        "game resume",
        "move",
        "history",
    )
    rest = ("game export", "game pause", "game resign")
    name = dice.choice([*commands, *plain.split(), *rest, *often])
    options = {k: v for k, v in commands.get(name, {}).items() if dice.random() < 0.6}
    if name in ("admin", "check", "status") or (name == "watch" and dice.random() < 0.8):
        who = monkey.admin
    if name == "admin" and dice.random() < 0.1:
        options["add_channel"] = place
    elif name == "game move":
        options["table"] = typed(*ids)
    elif name == "game import":
        options["file"] = ("game.json", dice.choice([*monkey.records, *monkey.records, b"{"]))
    elif name == "move":
        legal = await who.suggestions("move", "move", dice.choice(ODD[:3]), channel)
        options["move"] = typed(*legal, "confirm", "back", "by hand", "draw")
    return who, name, options


async def command(monkey):
    channel = monkey.dice.choice(monkey.channels())
    who, name, options = await a_command(monkey, channel)
    shown = await monkey.say(who, channel, name, **options)
    for _ in range(3):
        if shown and shown.controls and monkey.dice.random() < 0.5:
            shown = await monkey.press(who, shown, monkey.dice.choice(shown.controls))


async def suggest(monkey):
    channel = monkey.dice.choice(monkey.channels())
    who = await monkey.someone_in(channel)
    asked = ("game end:table", "game move:table", "game replace:player", "board:player")
    asked += ("move:move", "rules:topic", "settings:time_zone", "settings:away_until")
    name, option = monkey.dice.choice(asked).split(":")
    typed = monkey.dice.choice(ODD)
    monkey.note(monkey.people.index(who), f"types /{name} {option}:", typed)
    monkey.counts["interactions"] += 1
    await who.suggestions(name, option, typed, channel)
