"""What the page can ask for."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import timedelta
from functools import partial
from typing import Annotated, Any, Literal

import msgspec
from simcord import InteractionResult, MemberActor

from demo import commands
from demo.chat import Payload
from demo.community import Community
from demo.words import discord_locale


class Impossible(Exception):
    """Discord's client would not have let one do that."""


class _Tagged(msgspec.Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


class Member(_Tagged):
    id: int


class Channel(_Tagged):
    id: int


class ServerRole(_Tagged):
    id: int


class Attached(_Tagged):
    name: str
    data: bytes


Value = str | bool | int | float | Member | Channel | ServerRole | Attached


class Say(_Tagged):
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=2000)]


class Command(_Tagged):
    name: Annotated[str, msgspec.Meta(pattern=r"^\S")]
    options: dict[str, Value]


class Suggest(Command):
    option: str
    typed: str


class Click(_Tagged):
    message: int
    id: str
    values: list[str] | None = None


class Submit(_Tagged):
    id: str
    texts: dict[str, str]
    message: int | None = None
    """Whose button opened the form."""


class Dismiss(_Tagged):
    message: int


class Skip(_Tagged):
    hours: Literal[1, 24]


class Restart(_Tagged):
    pass


class Request(msgspec.Struct):
    viewer: int
    channel: int
    language: str
    action: Say | Command | Suggest | Click | Submit | Dismiss | Skip | Restart


async def perform(community: Community, request: Request) -> Payload:
    """Returns what only the asking tab is shown: a form, suggestions, or the time skipped to."""
    person, channel_id = community.people.get(request.viewer), request.channel
    if person is None:
        raise Impossible("There is no such person.")
    match action := request.action:
        case Say():
            await community.say(person, channel_id, action.text)
        case Dismiss():
            if _message(community, person, channel_id, action.message).is_ephemeral:
                community.simulation.dismiss(channel_id, action.message)
                community.activity.announce()
        case Skip():
            await community.skip(timedelta(hours=action.hours))
            return {"now": community.env.now().timestamp()}
        case Restart():
            await community.restart()
        case _:
            locale = community.simulation.locales[person.id] = discord_locale(request.language)
            result = await community.ask(_interaction(community, person, channel_id, action))
            suggestions = commands.choices(result.autocomplete_choices or [], locale)
            return {"form": result.modal, "suggestions": suggestions}
    return {}


def _interaction(
    community: Community, person: MemberActor, channel_id: int, action: Command | Click | Submit
) -> Callable[[], Awaitable[InteractionResult]]:
    simulation = community.simulation
    if isinstance(action, Command):
        options = _options(community, person, action.options)
        if isinstance(action, Suggest):
            typing = (action.name, action.option, action.typed)
            return partial(simulation.suggest, person, channel_id, *typing, options)
        return partial(simulation.command, person, channel_id, action.name, options)
    on = None if action.message is None else _message(community, person, channel_id, action.message)
    if isinstance(action, Submit):
        return partial(simulation.submit, person, channel_id, on, action.id, action.texts)
    assert on is not None
    return partial(simulation.click, person, on, action.id, action.values)


def _message(community: Community, person: MemberActor, channel_id: int, message_id: int) -> Any:
    message = community.simulation.stored(channel_id).get(message_id)
    if message is None or not message.visible_to(person.id):
        raise Impossible("That message is gone.")
    return message


def _options(community: Community, person: MemberActor, values: Mapping[str, Value]) -> Payload:
    options: Payload = dict(values)
    for name, value in values.items():
        match value:
            case Member() if value.id not in community.members:
                raise Impossible("There is no such person.")
            case Member():
                options[name] = community.members[value.id]
            case Channel():
                options[name] = community.simulation.channel(person, value.id)
            case ServerRole() if value.id not in community.server_roles:
                raise Impossible("There is no such role.")
            case ServerRole():
                options[name] = community.server_roles[value.id]
            case Attached():
                options[name] = (value.name, value.data)
    return options
