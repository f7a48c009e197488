import pytest

from solvers.errors import BadInput
from solvers.options import whole_number


@pytest.mark.parametrize("mark", ["", ",", " ", "\u202f", "_", "'", "."])
def test_a_number_may_be_written_in_thousands(mark):
    assert whole_number("max-steps", f"3{mark}000{mark}000", 1, 10**9) == 3_000_000


@pytest.mark.parametrize("text", ["3,00", "1,2", "3.000", "3,000.000", ",300", "0,500", "3e6"])
def test_what_could_be_another_number_is_refused(text):
    with pytest.raises(BadInput, match="whole number"):
        whole_number("max-steps", text, 1, 10**9)
