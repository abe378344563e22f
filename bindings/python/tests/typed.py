"""What the stubs must say. mypy checks this file, and nothing runs it."""

import hupai
import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

row, rows = np.zeros(34, np.uint8), np.zeros((2, 34), np.uint8)
assert_type(hupai.shanten(row), int)
assert_type(hupai.is_win(row), bool)
assert_type(hupai.shanten(["1m"]), int)
assert_type(hupai.shanten(rows), NDArray[np.int8])
hupai.waits(safe=hupai.useful(row), fifth_copy=False)
