"""Checking the bot's requests against Discord's own description of its API."""

import json
import re
from functools import cache

from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import ValidationError, best_match

_checked_shapes = set()


def check_requests(requests, description_file):
    """Each distinct shape once: a whole game makes thousands of requests of a few dozen."""
    for request in requests:
        route = _route(description_file, request.method.lower(), request.path)
        assert route, f"Discord has no {request.method} {request.path}"
        shape = (route, request.method, _shape(request.json))
        if request.json is None or shape in _checked_shapes:
            continue
        description = _description(description_file)
        body = description["paths"][route][request.method.lower()]["requestBody"]
        schema = {**body["content"]["application/json"]["schema"], **description}
        if not _QuickValidator(schema).is_valid(sent := _as_sent(request.json)):
            error = best_match(Draft202012Validator(schema).iter_errors(sent))
            raise AssertionError(f"{request.method} {request.path}: {error.message}")
        _checked_shapes.add(shape)


def _one_of(validator, options, instance, _schema):
    """Leaves an option at its first fault, where jsonschema would gather them all."""
    if sum(next(validator.descend(instance, option), None) is None for option in options) != 1:
        yield ValidationError("not exactly one option fits")


_QuickValidator = validators.extend(Draft202012Validator, {"oneOf": _one_of})


@cache
def _description(file):
    whole = json.loads(file.read_text(encoding="utf-8"))
    return {"paths": whole["paths"], "components": whole["components"]}


@cache
def _patterns(file, method, depth):
    paths = _description(file)["paths"]
    routes = [route for route in paths if method in paths[route] and route.count("/") == depth]
    routes.sort(key=lambda route: route.count("{"))
    return [(route, re.compile(re.sub(r"\{\w+\}", "[^/]+", route))) for route in routes]


def _route(file, method, path):
    return next((r for r, p in _patterns(file, method, path.count("/")) if p.fullmatch(path)), None)


def _shape(value):
    if isinstance(value, dict):
        return frozenset((k, v if k == "type" else _shape(v)) for k, v in value.items())
    if isinstance(value, list):
        return frozenset(map(_shape, value))
    return type(value), bool(value)


def _as_sent(value, key=None):
    """Discord takes an id as a number or a string; its description names only the string."""
    if isinstance(value, dict):
        is_component = "type" in value
        return {k: v if is_component and k == "id" else _as_sent(v, k) for k, v in value.items()}
    if isinstance(value, list):
        return [_as_sent(item, key) for item in value]
    return (
        str(value) if key in ("id", "users", "recipient_id") and isinstance(value, int) else value
    )
