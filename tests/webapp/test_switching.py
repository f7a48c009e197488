import sys

from webapp.serving.bodies import ThreadSwitching


def test_threads_switch_seldom_only_during_a_rush_of_downloads(monkeypatch):
    intervals = []
    monkeypatch.setattr(sys, "setswitchinterval", intervals.append)
    switching = ThreadSwitching()
    for second in range(0, 60, 2):  # one reader after another
        switching.adjust(second, is_large_download=True)
    assert set(intervals) == {ThreadSwitching.USUAL}
    for _ in range(30):
        switching.adjust(70, is_large_download=True)
    switching.adjust(71, is_large_download=False)
    switching.adjust(110, is_large_download=False)
    assert intervals[-2:] == [ThreadSwitching.IN_A_RUSH, ThreadSwitching.USUAL]
