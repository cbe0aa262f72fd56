"""The slash commands as the command box lists them: one entry each, in the viewer's language."""

from collections.abc import Iterable, Iterator

from discord import AppCommandOptionType

from demo.chat import Payload

_NESTING = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)
_LIMITS = ("required", "autocomplete", "min_value", "max_value", "min_length", "max_length")


def listed(commands: Iterable[Payload], locale: str) -> list[Payload]:
    return sorted(_leaves(commands, locale, "", ""), key=lambda command: command["label"])


def choices(offered: Iterable[Payload], locale: str) -> list[Payload]:
    return [{"label": _local(c, "name", locale), "value": c["value"]} for c in offered]


def _leaves(commands: Iterable[Payload], locale: str, names: str, labels: str) -> Iterator[Payload]:
    for command in commands:
        name, label = names + command["name"], labels + _local(command, "name", locale)
        options = command.get("options") or []
        if options and options[0]["type"] in _NESTING:
            yield from _leaves(options, locale, f"{name} ", f"{label} ")
        else:
            yield {
                "name": name,
                "label": label,
                "description": _local(command, "description", locale),
                "options": [_option(option, locale) for option in options],
            }


def _option(option: Payload, locale: str) -> Payload:
    return {
        "name": option["name"],
        "label": _local(option, "name", locale),
        "description": _local(option, "description", locale),
        "kind": AppCommandOptionType(option["type"]).name,
        "choices": choices(option.get("choices") or [], locale),
        "channel_types": option.get("channel_types") or [],
        **{limit: option[limit] for limit in _LIMITS if limit in option},
    }


def _local(part: Payload, field: str, locale: str) -> str:
    return str((part.get(f"{field}_localizations") or {}).get(locale, part[field]))
