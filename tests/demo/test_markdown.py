from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demo.markdown import to_html
from render.messages.text import escaped

NAMES = {1: "<Ann>", 2: "games"}
MARKUP = [*"*_~|`\\[]()<>#-@:/&!\"' \nh1", "**", "```", "-# ", "> ", "<@1>", "https://a.b", "&lt;"]
TYPED = st.lists(st.sampled_from([*MARKUP, "<script>", "javascript:x", '" onclick="'])).map("".join)


class Parsed(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(to_html(text, NAMES))
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**a** *b* __c__", "<strong>a</strong> <em>b</em> <u>c</u>"),
        ("~~d~~ `*e*`", "<s>d</s> <code>*e*</code>"),
        ("**「好」**嗎", "<strong>「好」</strong>嗎"),
        ("***a***", "<strong><em>a</em></strong>"),
        (r"**a\***", "<strong>a*</strong>"),
        ("||a||", '<span class="spoiler" tabindex="0">a</span>'),
        ("<b>&amp;", "&lt;b&gt;&amp;amp;"),
        ("<@1>", '<bdi class="mention">@&lt;Ann&gt;</bdi>'),
        ("<@9>", '<bdi class="mention">@unknown-user</bdi>'),
        ("<#2>", '<a class="mention" href="#2">#<bdi>games</bdi></a>'),
        ("<t:60:R>", '<time data-at="60" data-style="R"></time>'),
        (
            "</遊戲 開桌:7>",
            '<button type="button" class="mention" data-command="遊戲 開桌">/遊戲 開桌</button>',
        ),
        ("[here](https://discord.com/channels/5/2/8)", '<a href="#2/8">here</a>'),
        ("[x](javascript:alert(1))", "[x](javascript:alert(1))"),
    ],
)
def test_inline_markup(text, html):
    assert to_html(text, NAMES) == f"<p>{html}</p>"


def test_an_address_of_a_message_leads_to_it_inside_the_page():
    parsed = Parsed("See https://discord.com/channels/5/2/8. Or https://example.org/a_b_c。")
    assert [attrs["href"] for tag, attrs in parsed.tags if tag == "a"] == [
        "#2/8",
        "https://example.org/a_b_c",
    ]


def test_a_block_ends_with_its_line_and_code_keeps_its_marks():
    assert to_html("> a\nb\n- c\n2. d\n-# e\n\n## f\n```py\n**g**\n# h\n```", NAMES) == (
        '<p class="quote">a</p><p>b</p><p class="item" data-mark="•">c</p>'
        '<p class="item" data-mark="2.">d</p><p class="small">e</p><p><br></p>'
        '<p class="heading">f</p><pre>**g**\n# h</pre>'
    )


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(TYPED)
def test_nothing_typed_becomes_a_script(typed):
    for tag, attrs in Parsed(typed).tags:
        assert tag in {"p", "br", "pre", "code", "strong", "em", "u", "s", "span", "a", "bdi"}
        assert attrs.keys() <= {"class", "href", "target", "rel", "tabindex", "data-mark"}
        assert attrs.get("href", "#").startswith(("#", "https://", "http://"))


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(TYPED.map(lambda typed: typed.replace("\n", "").strip()).filter(bool))
def test_what_the_bot_has_escaped_shows_as_it_was_typed(typed):
    parsed = Parsed(escaped(typed))
    assert parsed.tags == [("p", {})]
    assert parsed.text.replace("\N{ZERO WIDTH SPACE}", "") == typed
