import pytest

import printpnp
from printpnp.game.selection import EVERYTHING, select
from printpnp.printing.prepare import prepare
from tests.benchmarks.make_rulebook import PAGES, make


@pytest.mark.slow
def test_the_workload_has_its_32_pages_and_no_fault(tmp_path):
    without, with_rulebook = map(printpnp.load, make(tmp_path))
    documents = prepare(with_rulebook, select(with_rulebook, EVERYTHING), {}).documents
    assert [len(document.pages) for document in documents.pdfs] == [PAGES]
    assert not documents.findings and not without.documents
