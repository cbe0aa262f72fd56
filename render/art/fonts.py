"""The typefaces, and which of them draws each letter of a text."""

import re
import unicodedata
from functools import cache, lru_cache
from io import BytesIO
from typing import NamedTuple

import fontpkg
import noto_cjk_sans_jp_bold
import regex
from fontTools.ttLib import TTFont
from PIL import ImageFont, features

from render.art.sprites import is_emoji


class Face(NamedTuple):
    path: str
    weight: int | None = None
    """For a variable font."""


class Glyph(NamedTuple):
    """What a reader takes for one character."""

    text: str
    face: Face | None
    """None for an emoji."""


SIZE = 100
"""Text is drawn at this size and scaled, since each size would map its font into memory anew."""

MAIN_FACE = Face(str(fontpkg.path("nunito")), 850)
_HAN_FACE = Face(str(noto_cjk_sans_jp_bold.FONT_PATH))
_FACES = (
    MAIN_FACE,
    Face(str(fontpkg.path("noto-sans")), 750),
    Face(str(fontpkg.path("noto-sans-arabic")), 700),
    Face(str(fontpkg.path("rubik")), 600),
    Face(str(fontpkg.path("noto-sans-thai")), 700),
    Face(str(fontpkg.path("noto-sans-devanagari")), 700),
    _HAN_FACE,
)
_PLAIN = re.compile("([!-~À-ÿ]+( [!-~À-ÿ]+)*)?")
_CLUSTER = regex.compile(r"\X")
_HAN = regex.compile(r"[\p{Han}\u3001\u3002\uff01-\uff1f]")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_SHAPED = regex.compile(r"[\p{Arabic}\p{Hebrew}\p{Devanagari}\p{Thai}]")
_PICTORIAL = regex.compile(r"[\p{Emoji_Presentation}\ufe0f\u20e3]")
_UNSEEN = regex.compile(r"(?!\u200c)[\p{C}\p{Default_Ignorable_Code_Point}]")
_TOO_INTRICATE = {0xFDFD}
"""A whole phrase as one glyph, which overflows FreeType's rasteriser."""
_PILED_MARKS = regex.compile(r"\p{Inherited}{3,}|(?<=\p{M}{4})\p{M}+")


@cache
def can_shape() -> bool:
    """Whether this system joins Arabic, reverses Hebrew and stacks Thai and Devanagari."""
    return bool(features.check("raqm"))


def is_plain(text: str) -> bool:
    """Whether the main face draws it just as it is, as it does most text."""
    return bool(_PLAIN.fullmatch(text))


def drawable(text: str) -> str:
    return text if is_plain(text) else "".join(glyph.text for glyph in glyphs(text))


def glyphs(text: str) -> list[Glyph]:
    """As much of the text as can be drawn."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    if is_plain(spaced):
        return [Glyph(letter, MAIN_FACE) for letter in spaced]
    clusters = (
        each for each in _CLUSTER.findall(spaced) if can_shape() or not _SHAPED.search(each)
    )
    return [glyph for cluster in clusters for glyph in _glyphs_of(cluster)]


def lacking(text: str) -> set[str]:
    """The characters of a text that pictures would leave out, for want of a glyph."""
    return {
        cluster for cluster in _CLUSTER.findall(text) if cluster.strip() and not glyphs(cluster)
    }


def language_of(text: str) -> str | None:
    """Whose forms its Han characters take: Taiwan's, unless they stand among kana."""
    if not (can_shape() and _HAN.search(text)):
        return None
    return "ja" if _KANA.search(text) else "zh-TW"


@cache
def font(face: Face) -> ImageFont.FreeTypeFont:
    layout = ImageFont.Layout.RAQM if can_shape() else ImageFont.Layout.BASIC
    source = _with_taiwanese_forms(face) if face == _HAN_FACE and not can_shape() else face.path
    loaded = ImageFont.truetype(source, SIZE, layout_engine=layout)
    if face.weight:
        _, *other_axes = loaded.get_variation_axes()
        loaded.set_variation_by_axes([face.weight, *(axis["default"] or 0 for axis in other_axes)])
    return loaded


def _with_taiwanese_forms(face: Face) -> BytesIO:
    """The font holds them beside its Japanese ones, but only a shaper can ask for them."""
    with _opened(face) as file:
        rules, forms = file["GSUB"].table, dict[str, str]()
        [han] = (each.Script for each in rules.ScriptList.ScriptRecord if each.ScriptTag == "hani")
        [taiwan] = (each.LangSys for each in han.LangSysRecord if each.LangSysTag == "ZHT ")
        offered = (rules.FeatureList.FeatureRecord[index] for index in taiwan.FeatureIndex)
        [local] = (each.Feature for each in offered if each.FeatureTag == "locl")
        for index in local.LookupListIndex:
            for table in rules.LookupList.Lookup[index].SubTable:
                forms |= getattr(table, "ExtSubTable", table).mapping
        characters = file["cmap"].getcmap(3, 10)
        characters.cmap = {code: forms.get(name, name) for code, name in characters.cmap.items()}
        file["cmap"].tables = [characters]
        del file["GSUB"]
        file.save(copy := BytesIO(), reorderTables=None)
    copy.seek(0)
    return copy


def _opened(face: Face) -> TTFont:
    file = TTFont(face.path, lazy=True, recalcBBoxes=False)
    # Left to find the glyphs' names, fontTools would unpack 30 MB of outlines.
    file.setGlyphOrder(list(map(str, range(file["maxp"].numGlyphs))))
    return file


@lru_cache(maxsize=2048)
def _glyphs_of(cluster: str) -> tuple[Glyph, ...]:
    if is_emoji(cluster) and (_PICTORIAL.search(cluster) or not _face_for(cluster)):
        return (Glyph(cluster, None),)
    letters = _PILED_MARKS.sub("", _UNSEEN.sub("", cluster))
    if not letters or regex.match(r"\p{M}", letters):
        return ()  # a mark with no letter under it would be drawn on a dotted circle
    if face := _face_for(letters):
        return (Glyph(letters, face),)
    plain = unicodedata.normalize("NFKC", letters)  # "fancy" alphabets become ordinary letters
    if plain != letters:
        return tuple(glyphs(plain))
    return _glyphs_of(letters[:-1]) if len(letters) > 1 else ()


def _face_for(letters: str) -> Face | None:
    # Noto Sans has Devanagari too, but only the font made for a script is sure to shape it.
    faces = _FACES[2:] if _SHAPED.search(letters) else _FACES
    return next((face for face in faces if _has(face, letters)), None)


def _has(face: Face, letters: str) -> bool:
    repertoire = _repertoire(face)
    return all(code < len(repertoire) and repertoire[code] for code in map(ord, letters))


@cache
def _repertoire(face: Face) -> bytes:
    """By code point, whether the face has it."""
    with _opened(face) as file:
        codes = file.getBestCmap()
    return bytes(code in codes and code not in _TOO_INTRICATE for code in range(max(codes) + 1))
