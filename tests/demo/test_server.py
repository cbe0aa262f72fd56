"""What the server tells a tab and takes from it, without a browser."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
import pytest

from demo.server import serving


@pytest.fixture
async def client(community):
    async with serving(community, 0) as address, aiohttp.ClientSession(address) as client:
        yield client


class Page:
    def __init__(self, client, socket):
        self._client, self._socket = client, socket
        self.state, self._messages = {}, {}

    @property
    def messages(self):
        return [self._messages[key] for key in self.state["order"]]

    def named(self, kind, name):
        return next(part for part in self.state[kind] if part["name"] == name)

    async def until(self, is_so):
        async with asyncio.timeout(60):
            while not (self.state and is_so()):
                news = await self._socket.receive_json()
                self._messages |= {message["id"]: message for message in news.pop("messages")}
                self.state |= news

    async def look(self, **wish):
        here = {key: self.state[key] for key in ("viewer", "channel", "language")}
        await self._socket.send_json(here | wish)
        await self.until(lambda: wish.items() <= self.state.items())

    async def act(self, kind, **action):
        here = {key: self.state[key] for key in ("viewer", "channel", "language")}
        return await self._client.post("/act", json=here | {"action": {"type": kind, **action}})

    async def command(self, name, **options):
        before = self.messages
        assert (await self.act("command", name=name, options=options)).ok
        await self.until(lambda: self.messages != before and not self.messages[-1]["loading"])

    async def press(self, label):
        before = self.messages
        *_, (message, custom_id) = (
            (message["id"], control["custom_id"])
            for message in before
            for row in message["rows"]
            for control in row
            if control.get("label") == label
        )
        assert (await self.act("click", message=message, id=custom_id)).ok
        await self.until(lambda: self.messages != before)


@asynccontextmanager
async def tab(client, **wish):
    async with client.ws_connect("/news") as socket:
        await socket.send_json(wish)
        page = Page(client, socket)
        await page.until(lambda: True)
        yield page


async def test_only_its_own_page_is_answered(client):
    own = await client.get("/")
    origin = str(own.url.origin())
    assert "default-src 'self'" in own.headers["Content-Security-Policy"]
    assert (await client.get("/", headers={"Origin": origin, "Sec-Fetch-Site": "same-origin"})).ok
    for headers in (
        {"Host": f"example.org:{own.url.port}"},
        {"Host": "127.0.0.1.example.org"},
        {"Origin": "https://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        for method, path in (("GET", "/"), ("GET", "/news"), ("POST", "/act")):
            assert (await client.request(method, path, headers=headers)).status == 403, headers
    for path in ("/server.py", "/..%2Fserver.py", "/attachments/1/2/a.png", "/emoji/a", "/fonts/x"):
        assert (await client.get(path)).status == 404


async def test_what_cannot_be_done_is_refused_with_the_reason(client):
    assert (await client.post("/act", data=b"\xff{")).status == 400
    async with tab(client, viewer="1", channel="2", language="tlh") as ann:
        for reason, action in (
            ("Invalid value 'fly'", {"type": "fly"}),
            ("hours", {"type": "skip", "hours": 10**6}),
            ("gone", {"type": "click", "message": "1", "id": "x"}),
            ("nope", {"type": "command", "name": "nope", "options": {}}),
            ("not visible", {"type": "command", "name": "admin", "options": {}}),
            ("requires option 'move'", {"type": "command", "name": "move", "options": {}}),
            ("expects int", {"type": "command", "name": "board", "options": {"page": "x"}}),
        ):
            refusal = await ann.act(action.pop("type"), **action)
            assert refusal.status == 400
            assert reason in await refusal.text()


async def test_each_person_sees_their_own_replies_commands_and_language(client):
    async with tab(client) as ann, tab(client, language="de") as mia:
        await mia.look(viewer=mia.named("members", "Mia")["id"])
        assert mia.named("commands", "admin")["label"] == "verwaltung"
        assert "admin" not in [command["name"] for command in ann.state["commands"]]

        await mia.command("stats", person={"type": "member", "id": ann.state["viewer"]})
        reply = mia.messages[-1]
        assert reply["private"]
        assert "Partie" in reply["html"]
        assert (await ann.act("dismiss", message=reply["id"])).status == 400
        await ann.act("say", text="<b>hi")
        await ann.until(lambda: ann.messages[-1]["html"] == "<p>&lt;b&gt;hi</p>")
        assert reply["id"] not in ann.state["order"]


async def test_a_reminder_arrives_as_a_direct_message_marked_until_it_is_read(client):
    async with tab(client) as ann:
        await ann.command("settings", reminders_by_dm=True)
        await ann.press("Add computer")
        await ann.press("Start")
        for _ in range(3):  # with no clock, the first comes after two days
            await ann.act("skip", hours=24)
        await ann.until(lambda: ann.named("channels", "Turnpost")["pings"])
        await ann.look(channel=ann.named("channels", "Turnpost")["id"])
        assert f'href="#{ann.named("channels", "board-games")["id"]}' in ann.messages[0]["html"]
        assert not ann.named("channels", "Turnpost")["unread"]

        await ann.look(viewer=ann.named("members", "Bob")["id"])
        assert ann.state["channel"] == ann.named("channels", "Turnpost")["id"]
        assert ann.messages == []
