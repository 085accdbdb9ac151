"""The learned player's weights, and their file."""

import zipfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.kernels.outcomes import WINS
from ginrummy.bots.kernels.records import NETS, Nets
from ginrummy.bots.styles import Style
from ginrummy.errors import GinRummyError

SHIPPED = {
    Style.PATIENT: Path(__file__).with_name("weights.npz"),
    Style.QUICK: Path(__file__).with_name("weights_against_quick.npz"),
    Style.MIXED: Path(__file__).with_name("weights_against_mixed.npz"),
}
LAYERS: tuple[str, ...] = NETS.names or ()
WINS_SHAPE = (11, WINS)
_CACHE_LINE = 64


class WeightsError(GinRummyError):
    """A file does not hold weights for these nets."""


def blank_records(kind: np.dtype[Any], count: int = 1) -> NDArray[Any]:
    """Zeroed records that start on a cache line, so that no vector load straddles two."""
    size = kind.itemsize * count
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].view(kind)


@dataclass(frozen=True, eq=False)
class Weights:
    """Both nets, and how often rounds are won with each outcome, by knock limit."""

    nets: Nets
    wins: NDArray[np.float64]

    @staticmethod
    def of(numbers: NDArray[np.float32], wins: NDArray[np.float64]) -> "Weights":
        """From all the nets' numbers in one flat array."""
        nets = blank_records(NETS)
        nets.view(np.float32)[:] = numbers
        return Weights(nets[0], wins)

    @staticmethod
    def load(path: Path) -> "Weights":
        nets = blank_records(NETS)[0]
        try:
            with np.load(path) as saved:
                for name in LAYERS:
                    nets[name] = saved[name].reshape(NETS[name].shape)
                return Weights(nets, saved["wins"].reshape(WINS_SHAPE))
        except (OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile) as error:
            raise WeightsError(f"{path} does not hold weights for these nets: {error}") from None

    def save(self, path: Path) -> None:
        save_arrays(path, wins=self.wins, **{name: self.nets[name] for name in LAYERS})


def save_arrays(path: Path, **arrays: Any) -> None:
    """Write an `.npz` file all at once, so that an interruption leaves the old one."""
    draft = path.with_name(path.name + ".part")
    with draft.open("wb") as file:
        np.savez(file, **arrays)
    draft.replace(path)


@cache
def shipped_weights(opponent: Style = Style.PATIENT) -> Weights:
    return Weights.load(SHIPPED[opponent])
