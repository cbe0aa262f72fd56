"""A message's text as HTML. Nothing that a person wrote becomes a tag.

Discord's Markdown is CommonMark's inline markup with mentions added. Its blocks are simpler than
CommonMark's: but for code, each is one line.
"""

import re
from collections.abc import Callable, Mapping
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_CODE_BLOCK = re.compile(r"(?<!\\)```(?:\w*\n)?(.+?)\n?```\n?", re.DOTALL)
_LINE = re.compile(r"(?:(?P<mark>-#|#{1,3}|>| *[-*]| *\d{1,9}\.) +)?(?P<text>.*)", re.DOTALL)
_LINE_KINDS = {"-#": "small", "#": "large", "##": "heading", "###": "heading", ">": "quote"}
_MESSAGE_LINK = re.compile(r"https://discord\.com/channels/(?:\d+|@me)/((\d{1,20})(?:/\d+)?)")
_SPAN = re.compile(r"(\*\*|__|\|\|)((?:\\.|[^\\])+?)\1(?![*_])")
_SPAN_TAGS = {
    "**": ("<strong>", "</strong>"),
    "__": ("<u>", "</u>"),
    "||": ('<span class="spoiler" tabindex="0">', "</span>"),
}


def to_html(text: str, names: Mapping[int, str]) -> str:
    """`names` has the members and channels that the reader knows, by id."""
    html: list[str] = []
    for number, part in enumerate(_CODE_BLOCK.split(text)):
        if number % 2:
            html.append(f"<pre>{escape(part)}</pre>")
        elif part:
            html += (_line(line, names) for line in part.removesuffix("\n").split("\n"))
    return "".join(html)


def _line(line: str, names: Mapping[int, str]) -> str:
    match = _LINE.fullmatch(line)
    assert match is not None
    inline = _PARSER.renderInline(match["text"], {"names": names}) or "<br>"
    if not (mark := (match["mark"] or "").strip()):
        return f"<p>{inline}</p>"
    if mark in _LINE_KINDS:
        return f'<p class="{_LINE_KINDS[mark]}">{inline}</p>'
    return f'<p class="item" data-mark="{"•" if mark in "-*" else mark}">{inline}</p>'


def _member(match: re.Match[str], names: Mapping[int, str]) -> str:
    return f'<bdi class="mention">@{escape(names.get(int(match[1]), "unknown-user"))}</bdi>'


def _channel(target: str, channel_id: str, names: Mapping[int, str]) -> str:
    name = escape(names.get(int(channel_id), "unknown"))
    tail = " › 💬" if "/" in target else ""  # noqa: RUF001
    return f'<a class="mention" href="#{target}">#<bdi>{name}</bdi>{tail}</a>'


def _command(match: re.Match[str], _: Mapping[int, str]) -> str:
    name = escape(match[1])
    return f'<button type="button" class="mention" data-command="{name}">/{name}</button>'


def _time(match: re.Match[str], _: Mapping[int, str]) -> str:
    """The page fills it in, in the reader's time zone."""
    return f'<time data-at="{match[1]}" data-style="{match[2] or "f"}"></time>'


def _address(match: re.Match[str], names: Mapping[int, str]) -> str:
    address = match[1] or match[2]
    if inside := _MESSAGE_LINK.fullmatch(address):
        return _channel(inside[1], inside[2], names)
    return f"{_link_to(address)}{escape(address)}</a>"


def _link_to(address: str) -> str:
    if inside := _MESSAGE_LINK.fullmatch(address):
        return f'<a href="#{inside[1]}">'
    return f'<a href="{escape(address)}" target="_blank" rel="noreferrer">'


_ATOMS: dict[re.Pattern[str], Callable[[re.Match[str], Mapping[int, str]], str]] = {
    re.compile(r"<@[!&]?(\d{1,20})>"): _member,
    re.compile(r"<#(\d{1,20})>"): lambda match, names: _channel(match[1], match[1], names),
    re.compile(r"</([\w -]+):\d+>"): _command,
    re.compile(r"<t:(-?\d{1,12})(?::([tTdDfFR]))?>"): _time,
    re.compile(r"<(https?://[^\s<>]+)>|(https?://[!#-;=?-~]*[\w/])", re.ASCII): _address,
}


def _atom(state: StateInline, silent: bool) -> bool:
    """A mention, a time or an address."""
    for pattern, render in _ATOMS.items():
        if match := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                state.push("html_inline", "", 0).content = render(match, state.env["names"])
            state.pos = match.end()
            return True
    return False


def _span(state: StateInline, silent: bool) -> bool:
    """Unlike CommonMark's, Discord's bold ends wherever its mark stands, as Chinese needs."""
    match = _SPAN.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        opening, closing = _SPAN_TAGS[match[1]]
        inner = state.md.renderInline(match[2], state.env)
        state.push("html_inline", "", 0).content = opening + inner + closing
    state.pos = match.end()
    return True


class _Parser(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("zero")
        self.enable(["backticks", "emphasis", "escape", "link", "strikethrough"])
        self.inline.ruler.before("text", "atom", _atom)
        self.inline.ruler.before("emphasis", "span", _span)
        self.inline.add_terminator_char("h")  # so that a run of text stops where an address starts
        self.inline.add_terminator_char("|")
        self.add_render_rule("link_open", self._link_open)

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.startswith(("https://", "http://"))

    @staticmethod
    def _link_open(_: Any, tokens: Any, index: int, *__: Any) -> str:
        return _link_to(tokens[index].attrs["href"])


_PARSER = _Parser()
