"""A host for an engine that needs no module, and whose memory a test can read."""

import numpy as np

from ginrummy.engine.host import MEMORY_SIZE
from ginrummy.engine.kernels import structs, tasks


class Interpreted:
    """The kernels, run by Python."""

    free = 0

    def __init__(self):
        self.memory = np.zeros(MEMORY_SIZE, np.uint8)
        self.scratch = structs.blank(structs.SCRATCH)[0]

    def write(self, address, data):
        self.memory[address : address + len(data)] = np.frombuffer(data, np.uint8)

    def read(self, address, size):
        return self.memory[address : address + size].tobytes()

    def answer(self, address):
        call = np.ndarray(1, structs.CALL, self.memory, address)[0]
        self.nets = np.ndarray(1, structs.NETS, self.memory, call.nets)[0]
        tasks.answer(call, self.nets, self.scratch)
