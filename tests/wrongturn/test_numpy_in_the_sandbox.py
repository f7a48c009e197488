"""Pyodide has 32 bits. What NumPy gives there is held against this computer's NumPy."""

import json

import numpy as np

from tests.wrongturn.test_check import check, write

EXPRESSIONS = """
np.array([2**31 - 1]) + 1
np.asarray([[1, 2], [3, 4]]) * 10**12
np.zeros(2, dtype=int) + 2**40
np.ones((1, 2), int) << 40
np.zeros(2, "int")
np.zeros(2, np.int_)
np.full(2, 7) ** 20
np.eye(2, dtype=int)
np.zeros_like([1, 2])
np.arange(1, 21).prod()
np.arange(1, 15).cumprod()[-2:]
np.prod(range(1, 21))
np.prod([100000, 100000])
np.sum([2**30] * 4)
np.sum([[1, 2], [3, 4]], (0, 1))
np.cumsum((2**30, 2**30))
np.array([2**30] * 4, np.int32).sum()
np.array([200, 200], np.uint8).sum()
np.sum([True, True])
np.power(2, 40)
np.multiply([10**5], [10**5])
np.multiply.reduce([10**5, 10**5])
np.maximum.accumulate(np.array([1, 3, 2], np.int8))
np.add.outer([1], [2, 3])
np.add.reduceat(np.arange(4), np.array([0, 2]))
np.lcm.reduce(range(1, 30))
np.dot([10**5], [10**5])
np.linalg.matrix_power([[1, 1], [1, 0]], 80)
np.array([[1, 1], [1, 0]]) @ np.array([2**31 - 1, 1])
np.array([1.5e10]).astype(int)
np.float64(3e10).astype(int)
np.array(["12"]).astype(int)
np.fromiter(range(2), int)
np.fromfunction(lambda i: i * 10**10, (2,), dtype=int)
np.loadtxt(["1 30000000000"], dtype=int)
np.where(np.array([True, False]), 1, 0)
np.where(np.array([0, 5]))
(np.arange(3) > 0) * 10**10
1 - (np.arange(3) > 0)
0 + np.True_
(np.arange(3) > 0).sum()
np.count_nonzero([1, 0])
np.array([3, 1, 2]).argsort()
np.array([3, 1, 2], np.int32).argmax()
np.unique([3, 1, 3], return_counts=True)
np.bincount(np.array([1, 1, 3]))
np.repeat(np.array([2**40, 1]), np.array([1, 2]))
np.arange(3).repeat(repeats=np.array([1, 0, 2]))
np.take(np.array([2**40, 1]), np.array([1, 0]))
np.arange(3).take(np.array([2]))
np.choose(np.array([0, 1]), [[1, 2], [3, 4]])
np.take_along_axis(np.array([3, 1]), np.array([1, 0]), 0)
np.delete(np.arange(4), np.array([1]))
np.insert(np.arange(3), np.array([1]), 9)
np.split(np.arange(4), np.array([1]))
np.partition(np.array([3, 1, 2]), np.array([1]))
np.unravel_index(np.array([5]), (2, 3))
np.ravel_multi_index(np.array([[1], [2]]), (2, 3))
np.arange(4)[np.array([1, 2])]
np.zeros(np.array([1, 2]))
np.concatenate([[1], [2]])
np.append([1], 2)
np.tile([1], 2)
np.pad([1], 1)
np.roll([1, 2], 1)
np.diag([1, 2])
np.sort([2, 1])
np.max([1, 2])
np.abs(-3)
np.meshgrid([1], [2])
np.indices((1, 2))
np.histogram([1, 2], 2)[0]
np.median(np.array([1, 2, 4]))
np.percentile(np.array([1, 2, 4]), 50)
np.isin(np.array([1, 2]), np.array([2]))
np.r_[1:3, 5]
np.mgrid[0:2]
np.vectorize(lambda n: n + 1)([1, 2])
np.apply_along_axis(lambda row: int(row[0]), 1, np.ones((1, 2)))
np.random.seed(1) or np.random.randint(0, 100, 3)
np.random.seed(1) or np.random.randint(100)
np.random.seed(1) or np.random.permutation(4)
np.random.seed(1) or np.random.choice(np.array([4, 5, 6]), 2)
np.random.default_rng(1).permutation(4)
np.random.default_rng(1).integers(10, size=2)
np.array([1]).dtype == int, np.array([1]).dtype != int, np.issubdtype(np.array([1]).dtype, int)
{np.dtype("f8"): 1}[np.zeros(1).dtype]
np.iinfo(int).max
np.random.seed(1) or np.random.randint(10**12)
np.random.RandomState(0).randint(5, size=2)
np.matrix([[1, 1], [1, 0]]) ** 80
np.einsum("i,i", [10**5], [10**5])
np.array([True]) * [2]
np.divmod(7, 2)
np.array([2**31 - 1], np.int32) + 1
np.add(np.array([1], np.int8), 1)
np.zeros(1, "int32").reshape(1, 1)
np.array([np.int32(1)])
np.array([True]) & np.array([False])
np.array(["int", "i"])
np.char.add("int", "o").item(), np.full(1, "int").item(), np.where(True, "int", "x").item()
np.array([1.5]) ** 2, 2 ** np.array([40]), np.array([7]) // 2
isinstance(np.add, np.ufunc), np.add.identity
np.testing.assert_array_equal(np.arange(2), [0, 1])
""".strip().splitlines()


def test_whole_numbers_have_64_bits_unless_fewer_are_asked_for(tmp_path):
    source = "import numpy as np\n"
    for at, expression in enumerate(EXPRESSIONS):
        expected = repr(eval(expression, {"np": np}))
        example = f">>> f{at}()\n{expected!r}"
        source += f"def f{at}():\n    {example!r}\n    return repr(({expression}))\n"
    write(tmp_path, {"wide.py": source, "exercise.py": source})
    done = check(tmp_path, "--exercise", tmp_path / "exercise.py", "--json")
    assert done.returncode == 0, done.stderr
    [result] = json.loads(done.stdout)
    assert [finding["message"] for finding in result["findings"]] == []
    assert result["points"] == len(EXPRESSIONS)
