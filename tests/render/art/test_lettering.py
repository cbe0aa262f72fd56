from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib.resources import files

import pytest
from PIL import ImageFont

from render.art import Box, Canvas, drawn_name, fonts, lettering
from tests.render.scenes import played

needs_shaping = pytest.mark.skipif(not fonts.can_shape(), reason="this system has no FriBiDi")
ZALGO = "".join(letter + "".join(map(chr, range(0x346, 0x355))) for letter in "zx")
TEXTS = [
    *("Ann", "W" * 32, "王" * 32, "🤖 Gizmo", "😀" * 32, "﷽" * 32, ZALGO, "@everyone", "**x**"),
    *("Ελένη Дмитрий Nguyễn", "ゆき 김민준", "محمد عبد الله", "שלום Bob", "สมชาย", "प्रिया"),
]


def shown(name):
    return drawn_name(replace(played("zooloretto", 2, 0), names=("Ann", name)), 2)


def ink(text, box, **style):
    canvas = Canvas(600, 300)
    canvas.text(text, box, **style)
    return canvas.image.getbbox()


@pytest.mark.parametrize("lines", [1, 2])
@pytest.mark.parametrize("name", TEXTS)
def test_text_stays_in_its_box(name, lines):
    left, top, right, bottom = ink(shown(name), Box(200, 100, 200, 60), lines=lines)
    assert left >= 197
    assert right <= 403
    # Only accents and tails may reach a little above and below.
    assert top >= 90
    assert bottom <= 170


@pytest.mark.parametrize("name", TEXTS)
def test_no_letter_is_drawn_as_an_empty_box(name):
    drawn = fonts.glyphs(shown(name))
    assert drawn
    for text, face in drawn:
        if face:
            font = fonts.font(face)
            assert bytes(font.getmask(text)) != bytes(font.getmask("\U0010fffd"))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("🤖 Gizmo", "🤖 Gizmo"),
        ("👨‍👩‍👧‍👦🇩🇪", "👨‍👩‍👧‍👦🇩🇪"),
        ("...", "..."),
        ("\U0001d4d0\U0001d4f7\U0001d4f7", "Ann"),
        ("꧁ Ann ꧂", "Ann"),
        ("A\u202en\u200bn\n\0B", "Ann B"),
        (ZALGO, "zx"),
        ("ᗷOᗷ", "Player 2"),
        ("ᗩᑎᑎIE", "Player 2"),
        ("ᗰᗩᖇY Smith", "Player 2"),
        ("ᗷ O ᗷ", "Player 2"),
        ("ᚠᚢᚦ 7", "Player 2"),
        ("ᚠᚢᚦ 🦓", "Player 2"),
        ("Aleᚷander", "Aleander"),
        ("Ann ᚠᚢᚦᚠᚢᚦ", "Ann"),
        ("꧁🦓꧂", "🦓"),
        ("꧁Jo꧂", "Jo"),
        ("Annツ", "Annツ"),
        ("ᚠᚢᚦ", "Player 2"),
        ("ᚠ_ᚢ", "Player 2"),
        ("\u3164\u200b", "Player 2"),
        ("\u2800", "Player 2"),
        ("\u0301", "Player 2"),
        ("﷽", "Player 2"),
        ("", "Player 2"),
    ],
)
def test_a_name_loses_what_cannot_be_drawn_and_at_last_gives_way_to_the_label(name, expected):
    assert shown(name) == expected


@pytest.mark.parametrize("name", ["محمد", "שלום", "สมชาย", "प्रिया"])
def test_scripts_that_need_shaping_are_not_drawn_without_it(name, monkeypatch):
    monkeypatch.setattr(fonts, "can_shape", lambda: False)
    assert shown(name) == "Player 2"
    assert shown(f"Bob {name}") == "Bob"


@needs_shaping
def test_words_that_run_leftwards_are_laid_out_from_the_right():
    texts = [run.text for run in lettering.runs("Bob אב גד 12 wins")]
    assert texts == ["Bob ", "12", " ", "גד", " ", "אב", " wins"]


def test_text_shrinks_before_it_is_cut():
    width = int(lettering.width_of("Bartholomew", 40))
    assert lettering.fitted("Bartholomew", 50, (width + 1, 60), 1) == (40, ("Bartholomew",))
    _, (line,) = lettering.fitted("Bartholomew", 50, (width // 2, 60), 1)
    assert line.startswith("Bart")
    assert line.endswith("…")


@pytest.mark.parametrize(
    ("text", "lines"), [("Letzte Runde", ("Letzte", "Runde")), ("海生，分數", ("海生，", "分數"))]
)
def test_lines_break_at_spaces_and_between_chinese_clauses(text, lines):
    assert lettering.fitted(text, 40, (170, 100), 2) == (40, lines)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("請按「確認按鈕", ("請按", "「確認", "按鈕")),
        ("這是最後一輪，好", ("這是最", "後一", "輪，好")),
        ("Ann的動物園大門", ("Ann的", "動物園", "大門")),
        ("Zoo-Wagen", ("Zoo-", "Wagen")),
    ],
)
def test_punctuation_stays_with_what_it_belongs_to(text, lines):
    assert lettering.fitted(text, 40, (136, 200), 3) == (40, lines)


@pytest.mark.parametrize(
    ("word", "lines"),
    [
        ("Transportwagen", ("Transport-", "wagen")),
        ("Verkaufsstände", ("Verkaufs-", "stände")),
        ("Marktbewertung", ("Marktbe-", "wertung")),
    ],
)
def test_a_word_too_long_for_any_size_is_hyphenated_rather_than_cut(word, lines):
    assert lettering.fitted(word, 40, (175, 100), 2)[1] == lines


@pytest.mark.parametrize("text", [*TEXTS, "(a) „b“ - c-d 「王」(1)、-5 ー"])
def test_wrapping_loses_nothing(text):
    text = shown(text)
    _, lines = lettering.fitted(text, 20, (700, 400), 9)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@needs_shaping
def test_chinese_takes_taiwanese_forms_without_a_shaper_too(monkeypatch):
    face = fonts.glyphs("直")[0].face
    shaping = fonts.font(face)
    monkeypatch.setattr(fonts, "can_shape", lambda: False)
    plain = fonts.font.__wrapped__(face)
    for sign in ("直", "骨", "遊", "一，"):
        taiwan, japan = (bytes(shaping.getmask(sign, language=to)) for to in ("zh-TW", "ja"))
        assert bytes(plain.getmask(sign)) == taiwan != japan


@needs_shaping
def test_han_characters_take_taiwanese_forms_unless_among_kana():
    def first_ink(text):
        canvas = Canvas(300, 150)
        canvas.text(text, canvas.box, size=100, align="left")
        return canvas.image.crop((0, 0, 98, 150)).getchannel("a").histogram()[128:]

    def ink_of(language):
        font = fonts.font(fonts.glyphs("直")[0].face)
        return sum(level >= 128 for level in bytes(font.getmask("直", language=language)))

    assert ink_of("zh-TW") != ink_of("ja")
    assert (sum(first_ink("直")), sum(first_ink("直す"))) == (ink_of("zh-TW"), ink_of("ja"))


def test_the_characters_that_no_font_has_are_named():
    assert fonts.lacking("Größe: 動物園，简体\nゆき 김 🦓") == set()
    assert fonts.lacking("Ann ᚠ ᚠ") == {"ᚠ"}


def test_alignment():
    box = Box(100, 100, 400, 50)
    assert ink("H", box, align="left")[0] == pytest.approx(100, abs=5)
    assert ink("H", box, align="right")[2] == pytest.approx(500, abs=5)
    left, top, right, bottom = ink("H", box)
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(box.centre, abs=1.5)


def test_the_pictures_catalogues_can_be_drawn_in_full():
    languages = files("render").joinpath("locales").iterdir()
    catalogues = [file for each in languages for file in each.iterdir() if "pictures" in file.name]
    assert catalogues
    for file in catalogues:
        assert fonts.lacking(file.read_text(encoding="utf-8")) == set()


def test_a_glyph_that_freetype_fails_on_does_not_stop_the_picture(monkeypatch):
    def overflow(*args, **kwargs):
        raise OSError("raster overflow")

    monkeypatch.setattr(ImageFont.FreeTypeFont, "getmask2", overflow)
    assert ink("🙂 too much", Box(0, 0, 600, 60))


def test_threads_draw_the_same_letters():
    def draw(text):
        runs = (run for run in lettering.runs(text) if run.face)
        return [lettering._inked.__wrapped__(*run, 41, 4, "#000000").tobytes() for run in runs]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(draw, TEXTS * 4)) == list(map(draw, TEXTS)) * 4


def test_the_main_face_has_all_that_counts_as_plain():
    plain = [letter for letter in map(chr, range(0x3000)) if fonts.is_plain(letter)]
    assert "ü" in plain
    assert all(fonts._glyphs_of(one) == ((one, fonts.MAIN_FACE),) for one in plain)


@pytest.mark.parametrize("height", range(60, 64))
def test_letters_of_any_height_stand_on_one_line(height):
    def foot(letter, size):
        canvas = Canvas(100, height)
        canvas.text(letter, canvas.box, size=size)
        return canvas.image.getchannel("a").point(lambda level: level >= 128).getbbox()[3]

    for size in range(20, 40):
        assert len({foot(letter, size) for letter in "Inkdi"}) == 1, size
