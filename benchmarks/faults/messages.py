"""Holding the channels to the database. Each check yields its findings."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from benchmarks.faults.ledger import Version
from benchmarks.faults.visits import Deed
from benchmarks.loopback.channels import Channel, Message, controls_in
from cogs.rendering.rendered import RenderedMessage
from render.messages import post
from render.messages.parts import words_at
from tables import LoadedTable
from tables.plain import Status, Table


def post_faults(channel: Channel, stored: LoadedTable) -> Iterator[str]:
    table, live = stored.table, channel.post
    if table.post is None or table.post.message_id not in channel.messages:
        yield f"Table {table.id} has no post"
    elif table.status in (Status.PLAYING, Status.FINISHED):
        view = RenderedMessage(
            post.post(words_at(table), table, stored.seen_by(None)), None
        ).to_send()
        if live is None or live.id != table.post.message_id:
            yield f"Table {table.id} has another post than it thinks"
        elif live.controls != controls_in(view["view"].to_components()):
            yield f"Table {table.id} has a post that is out of date"


def question_faults(channel: Channel, table: Table, wishes: Iterable[int]) -> Iterator[str]:
    """`wishes` are the channels that have asked for a mirror, and wait for the host's word."""
    if table.is_over:
        return
    on_show = {
        (control.verb, control.count, control.key)
        for message in channel.messages.values()
        for control in message.controls
        if control.table == table.id
    }
    owed = {
        *((f"{motion.question}-vote", motion.number, "yes") for motion in table.motions),
        *(("offer", 0, f"{s}=yes") for s, p in enumerate(table.players, 1) if p.offered_to),
        *(("watch", 0, f"{channel_id}=yes") for channel_id in wishes),
    }
    for verb, *_ in owed - on_show:
        yield f"Table {table.id} waits for the answer to a question that is not asked: {verb}"


def mirror_faults(shown: Message | None, stored: LoadedTable) -> Iterator[str]:
    line = post.mirrored(words_at(stored.table), stored.seen_by(None), None).text.partition("\n")[0]
    if shown is None or not shown.text.startswith(line):
        yield f"Table {stored.table.id} has a mirror that is missing or out of date"


def gallery_faults(gallery: Channel, deeds: Counter[Deed]) -> Iterator[str]:
    allowed = {d.table for d in deeds if d.verb == "watch" and d.key == f"{gallery.id}=yes"}
    for table_id in {c.table for m in gallery.sent for c in m.first_controls} - allowed:
        yield f"Table {table_id} was mirrored without its host's yes"
    if any(message.pinged for message in gallery.sent):
        yield f"A mirror in channel {gallery.id} pinged"


def double_pings(
    channel: Channel, histories: Mapping[int, Sequence[Version]], deeds: Counter[Deed]
) -> Iterator[str]:
    """Nobody is pinged more often for one thing than it has happened."""
    pings = Counter((user, *_subject(m)) for m in channel.sent for user in m.pinged)
    for (_, verb, table_id, which), count in pings.items():
        tables = [version.table for version in histories.get(table_id, ())]
        if verb == "begin":
            allowed = len({table.post_number for table in tables if table.moment == which})
        elif verb in ("offer", "watch"):
            command = {"offer": "/game replace", "watch": "/watch"}[verb]
            allowed = sum(n for d, n in deeds.items() if (d.verb, d.table) == (command, table_id))
        elif verb == "join":
            allowed = len({table.post_number for table in tables if not table.has_begun})
        else:
            allowed = 1
        if count > allowed:
            yield f"Channel {channel.id} pinged {count} times for {verb} {which}, table {table_id}"


def _subject(message: Message) -> tuple[str, int, int | str]:
    if not message.first_controls:
        return "the notice", 0, message.text
    control = message.first_controls[0]
    return control.verb, control.table, control.key if control.verb == "match" else control.count
