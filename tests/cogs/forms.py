"""Submitting a form that the bot never showed."""

from discord import InteractionType
from simcord import actors


async def submit(person, shown, custom_id, text):
    """Like `Person.send`, as a form opened from that message."""
    backend = person.actor._env.backend
    box = {"type": 4, "custom_id": "text", "value": text}
    result = await actors._dispatch_actor_interaction(
        person.actor,
        InteractionType.modal_submit.value,
        actors.ChannelHandle(
            person.actor._env, person.actor.guild, backend.get_channel(shown.raw.channel_id)
        ),
        {"custom_id": custom_id, "components": [{"type": 18, "component": box}]},
        extra={"message": dict(actors.serializers.message_payload(backend, shown.raw))},
        source_message_id=shown.id,
    )
    return person._answer(result)
