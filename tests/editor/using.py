"""What several tests of the page do, each waiting for the outcome itself."""

import io
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from tests.editor.conftest import PATIENCE


def save_elsewhere(path, text):
    """Save a file as another program would, in one step, so that it is never seen empty."""
    path = Path(path)
    scratch = path.with_name(f".{path.name}")
    scratch.write_bytes(text.encode())
    scratch.replace(path)


def becomes(tab, path, content):
    """Wait until a file holds these bytes."""
    for _ in range(PATIENCE * 20):
        if Path(path).is_file() and Path(path).read_bytes() == content:
            return
        tab.page.wait_for_timeout(50)
    assert Path(path).read_bytes() == content


def text_of(tab, name):
    """A file's text field, once it has its text."""
    area = tab.page.get_by_role("textbox", name=name, exact=True)
    expect(area).to_be_editable()
    return area


def heading(tab, text):
    expect(tab.page.get_by_role("heading", name=text)).to_be_visible()


def make(tab, label):
    """Press a button of the Print view, and wait for the end of its job."""
    with tab.page.expect_response("**/printing/make", timeout=3 * PATIENCE * 1000):
        tab.press(label)
    expect(tab.page.get_by_role("button", name="Stop")).to_have_count(0)


def downloaded(tab, name):
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name=name).click()
    return io.BytesIO(download.value.path().read_bytes())


def unzipped(tab):
    """All the files of the last job, by name."""
    archive = zipfile.ZipFile(downloaded(tab, "files as a zip"))
    return {name: archive.read(name) for name in archive.namelist()}
