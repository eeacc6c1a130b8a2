"""Content that the build has parsed ahead of time reads exactly as its source does."""

import msgspec

from fangcun.kernel.content_files import PACKAGE, read
from generators.parsed import encode


def parsed(*files):
    return msgspec.json.decode(encode(files), type=dict[str, msgspec.Raw])


def test_every_file_reads_the_same_down_to_the_digits():
    files = [path.read_bytes() for path in PACKAGE.rglob("*.toml")]
    files.append(b"awkward = [1, 1e0, 1.50, -0.0, 1_000.5, 2e400, 0.1234567890123456789012]")
    ahead = parsed(*files)
    assert len(ahead) == len(files)
    for source in files:
        assert repr(read(source, ahead)) == repr(read(source, {}))


def test_a_file_edited_since_the_build_is_read_from_its_source():
    assert read(b"price = 9", parsed(b"price = 8")) == {"price": 9}
