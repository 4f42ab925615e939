"""A lesson's text in parts, so that a page moves with its comments and the rest stays as typed."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

import tomlkit

HEADER = re.compile(r"""^[ \t]*\[(\[)?[ \t]*["']?(?:page|defaults)["']?[ \t]*\]""", re.M | re.I)
COMMENT = re.compile(r"[ \t]*#(?!.*(\"\"\"|'''))")  # and not the last row of a maze


def split(text: str) -> tuple[str, list[str]]:
    """A valid lesson's head, with its title and defaults, and then each of its pages."""
    head = ""
    pages: list[str] = []
    begin = 0
    is_page = False
    for match in [*HEADER.finditer(text), None]:
        end = _end_of_part(text, begin, match.start()) if match else len(text)
        if end is None:
            continue
        part = text[begin:end].strip("\n") + "\n"
        if is_page:
            pages.append(part)
        else:
            head = joined(head, [part])
        begin = end
        is_page = bool(match and match[1])
    for key, tables in tomllib.loads(head).items():
        if key.lower() == "page":  # the pages are written inline, as page = [{...}]
            return with_keys(head, {key: None}), [new_page(table) for table in tables]
    return head, pages


def _end_of_part(text: str, begin: int, header: int) -> int | None:
    """The comments just above a header belong to it. None if the header is inside a string."""
    lines = re.findall(r".*\n", text[begin:header])
    end = header
    while begin and lines and COMMENT.match(lines[-1]):
        end -= len(lines.pop())
    return end if _is_toml(text[begin:end]) else None


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return False
    return True


def joined(head: str, pages: list[str]) -> str:
    return "\n".join(part for part in (head, *pages) if part.strip())


def new_page(keys: Mapping[str, Any]) -> str:
    return with_keys("[[page]]\n", keys, "page")


def keys_in(part: str, table: str) -> dict[str, Any]:
    """Those of a page, or of the head's defaults, by their usual spelling."""
    return {key.lower(): value for key, value in _table(tomllib.loads(part), table).items()}


def with_keys(part: str, keys: Mapping[str, Any], table: str = "") -> str:
    """A part with keys set in one of its tables, or at its top. None removes a key."""
    document = tomlkit.parse(part)
    target = _table(document, table)
    for key, value in keys.items():
        spellings = (key, "color") if key == "colour" else (key,)
        key = next((typed for typed in target if typed.strip().lower() in spellings), key)
        if value is None:
            target.pop(key, None)
        else:
            target[key] = value
    return tomlkit.dumps(document)


def _table(document: Any, name: str) -> Any:
    if not name:
        return document
    found: Any = next((document[key] for key in document if key.lower() == name), {})
    return found[0] if isinstance(found, list) else found
