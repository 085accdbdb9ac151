"""What learners pass to `step`. Action 104 takes the upcard."""

import numpy as np

from ginrummy import Card

TAKES = [np.uint64(104), np.int8(104), np.array(104), np.array([104]), np.array([[104]], np.uint64)]
NOT_NUMBERS = [None, "take", 104.0, np.float32(104), np.array([104.0]), np.array([104, 104])]
NOT_NUMBERS += [True, np.True_, Card.parse("7H")]
