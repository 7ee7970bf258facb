"""A set of files held in memory, as a folder or as an archive."""

import hashlib
import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]

# Every address in this folder of the site holds a hash of its contents.
STATIC = "static"


def digest(*contents: bytes) -> str:
    hashes = b"".join(hashlib.sha256(content).digest() for content in contents)
    return hashlib.sha256(hashes).hexdigest()[:12]


def within(files: Files, folder: str) -> Files:
    start = f"{folder}/"
    return {path.removeprefix(start): files[path] for path in files if path.startswith(start)}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": content for path, content in files.items()}


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    """Leaves out what tools and file managers drop into a folder."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.glob(pattern)}
    return {
        name: path.read_bytes()
        for name, path in sorted(paths.items())
        if path.is_file() and not path.name.startswith(".") and "__pycache__" not in name
    }


def write_folder(folder: Path, files: Files) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def zipped(files: Files) -> bytes:
    """The same files always give the same bytes, so an unchanged archive keeps its address.

    Nothing in it is compressed. The site compresses it whole, which is smaller, and the browser
    undoes that much faster than Python could.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path)
            entry.create_system = 0
            archive.writestr(entry, files[path])
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {path: archive.read(path) for path in archive.namelist() if not path.endswith("/")}
