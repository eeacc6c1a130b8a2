"""Every link and repository path in the docs leads somewhere, and so does every mention of a page in code."""

import re
import subprocess
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

import pytest

from tasklib.project import ROOT

PAGES = sorted([*ROOT.glob("README*.md"), ROOT / "CHANGELOG.md", *ROOT.glob("docs/**/*.md")])
SOURCE_ENDINGS = {".py", ".toml", ".ts", ".tsx", ".css", ".html", ".yml", ".spec", ".lock", ".md", ".c"}
NOT_IN_THE_REPOSITORY = (
    # What the build and the tasks make.
    *("web/generated/", "web/node_modules", "desktop/fangcun_desktop/pages/", "pages/", "dist/"),
    *("core/fangcun/content/simplified.json", "core/fangcun/content/prepared/", ".cache/", ".venv/"),
    *("steam/", "fangcun/"),
    # What the game makes on a player's computer.
    *("backups/", "cloud/", "logs/", "cache/", "door/", "running.lock"),
)


@pytest.fixture(scope="module")
def repository():
    """Every file and folder that git does not ignore."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0")
    files = [PurePosixPath(name) for name in names if name and (ROOT / name).is_file()]
    return {str(each) for file in files for each in (file, *file.parents)}


def prose(text):
    return re.sub(r"^ *```.*?```", "", text, flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", prose(page.read_text("utf-8"))):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


def missing_paths(text, repository):
    """A path may leave out its first folders, as in `sect/settling.py`. `<id>` stands for any name."""
    for code in re.findall(r"`([^`]+)`", prose(text)):
        if code.startswith("~"):
            continue
        for word in code.split():
            is_path = "/" in word or PurePosixPath(word).suffix in SOURCE_ENDINGS
            if not is_path or not re.fullmatch(r"[\w.<][\w./<>*-]*", word):
                continue
            if word.startswith(("./", *NOT_IN_THE_REPOSITORY)):
                continue
            pattern = "*/" + re.sub(r"<\w+>", "*", word.rstrip("/"))
            if not any(fnmatchcase("/" + each, pattern) for each in repository):
                yield word


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_page_links_to_and_names_only_what_exists(page, repository):
    assert [*broken_links(page), *missing_paths(page.read_text("utf-8"), repository)] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    pages = (page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/**/*.md"))
    assert [page for page in pages if f"({page})" not in readme] == []


def test_the_code_names_only_pages_that_exist(repository):
    search = ["git", "grep", "-ohIE", r"docs/[a-z/-]+\.md", "--", ":!*.md"]
    named = set(subprocess.check_output(search, cwd=ROOT, encoding="utf-8").split())
    assert named - repository == set()


def test_a_wrong_link_heading_or_path_is_noticed(tmp_path, repository):
    page = tmp_path / "page.md"
    page.write_text("# The top\n[a](#the-top) [b](#foot) [c](gone.md) [d](https://example.com)", "utf-8")
    assert list(broken_links(page)) == ["#foot", "gone.md"]
    text = "`python3 build/tasks.py run`, `build/gone.py`, `web/art/halls/<id>.svg`, `gone/` and `gone.ts`"
    assert list(missing_paths(text, repository)) == ["build/gone.py", "gone/", "gone.ts"]
