"""Turning a link to a Google Sheet into the address of its download."""

from __future__ import annotations

from urllib.parse import parse_qs, urlencode, urlsplit

from printpnp.findings import Problem
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

# A published sheet's /d/e/KEY comes first, or e would pass for a shared sheet's id.
_PATH = lazy_pattern(
    r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<id>[\w-]+)(/.*)?"
)
_ONE_TAB = ("csv", "tsv")
_ALL_TABS = ("xlsx", "ods")


class SheetLink(NamedTuple):
    """A Google Sheet. `tab` is the gid that the link names, if any."""

    site: str
    id: str
    is_published: bool
    tab: str | None

    @staticmethod
    def of(address: str) -> SheetLink | None:
        """The sheet that an address leads to, if it does."""
        url = urlsplit(address.strip())
        match = _PATH.fullmatch(url.path)
        if not match:
            return None
        # A browser keeps the fragment up to date as its user changes tabs.
        tabs = parse_qs(url.fragment).get("gid") or parse_qs(url.query).get("gid") or [""]
        site = f"{url.scheme}://{url.netloc}"
        return SheetLink(site, match["id"], bool(match["published"]), tabs[0] or None)

    def download_address(self, suffix: str) -> str:
        """Where the sheet is to be had as such a file. Raises Problem if it is not.

        /gviz/tq is never used, as it blanks the words in a column that is mostly numbers.
        """
        form = suffix.lower().removeprefix(".")
        if form not in (*_ONE_TAB, *_ALL_TABS):
            hint = "end file: in .csv for the link's tab, or in .xlsx for all tabs"
            raise Problem(f"a Google Sheet cannot be saved as {suffix}", hint)
        tab = {"gid": self.tab} if self.tab and form in _ONE_TAB else {}
        if self.is_published:
            query = {**tab, **({"single": "true"} if tab else {}), "output": form}
            return f"{self.site}/spreadsheets/d/e/{self.id}/pub?{urlencode(query)}"
        return f"{self.site}/spreadsheets/d/{self.id}/export?{urlencode({'format': form, **tab})}"

    @property
    def sharing_hint(self) -> str:
        """How to let printpnp read it."""
        if self.is_published:
            return "in Google Sheets, choose File, Share, Publish to web, and copy that link"
        return 'in Google Sheets, click Share, and set General access to "Anyone with the link"'
