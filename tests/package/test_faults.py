from tools.seed_faults import FAULTS

from ..helpers import ROOT


def test_every_seeded_fault_still_has_its_place():
    stale = [
        n for n, f in FAULTS.items() if f["right"] not in (ROOT / f["file"]).read_text("utf-8")
    ]
    assert stale == []
