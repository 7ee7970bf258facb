"""The response headers, which assets/headers.txt states once for every way of serving the site."""

from fnmatch import fnmatchcase


def for_site(template: str, relays: list[str]) -> str:
    """The `_headers` file of a site whose pages may connect to these origins."""
    rules = [line for line in template.splitlines(keepends=True) if not line.startswith("#")]
    return "".join(rules).format(connect=" ".join(["'self'", *relays]))


def for_path(rules: str, path: str) -> dict[str, str]:
    """What a `_headers` file says of one address."""
    headers, applies = {}, False
    for line in rules.splitlines():
        if not line.startswith(" "):
            applies = fnmatchcase(path, line)
        elif applies:
            name, value = line.strip().split(": ", 1)
            headers[name] = value
    return headers
