"""A net's layer in LLVM vector instructions.

The sums stay in registers, and only the rows of positive inputs are read. Numba's own loops
store the sums after every row and mispredict a branch on every other input.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from ginrummy.bots.kernels.layer import LANES, layer
from ginrummy.melds.compiler import OPTIONS

_FLOAT, _INT = ir.FloatType(), ir.IntType(32)
_REGISTER = 16
"""Floats in the widest registers. LLVM splits them for processors with narrower ones."""


def _emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    rows, width = signature.args[0].shape
    weights, bias, inputs, outputs = (
        context.make_array(kind)(context, builder, value).data
        for kind, value in zip(signature.args, arguments, strict=True)
    )
    register, block = ir.VectorType(_FLOAT, _REGISTER), ir.VectorType(_FLOAT, LANES)
    columns = [_INT(column) for column in range(0, width, _REGISTER)]

    def address(kind: Any, start: Any, offset: Any) -> Any:
        return builder.bitcast(builder.gep(start, [offset]), kind.as_pointer())

    def load(kind: Any, start: Any, offset: Any) -> Any:
        return builder.load(address(kind, start, offset), align=4)

    sums = [cgutils.alloca_once_value(builder, load(register, bias, at)) for at in columns]
    pending = cgutils.alloca_once(builder, _INT)
    with cgutils.for_range(builder, _INT(rows // LANES), intp=_INT) as blocks:
        first = builder.mul(blocks.index, _INT(LANES))
        positive = builder.fcmp_ordered(">", load(block, inputs, first), block(None))
        builder.store(builder.bitcast(positive, _INT), pending)
        with cgutils.for_range(builder, builder.ctpop(builder.load(pending)), intp=_INT):
            mask = builder.load(pending)
            builder.store(builder.and_(mask, builder.sub(mask, _INT(1))), pending)
            index = builder.add(first, builder.cttz(mask, cgutils.true_bit))
            value = builder.insert_element(register(None), load(_FLOAT, inputs, index), _INT(0))
            value = builder.shuffle_vector(value, value, ir.VectorType(_INT, _REGISTER)(None))
            row = builder.gep(weights, [builder.mul(index, _INT(width))])
            for at, total in zip(columns, sums, strict=True):
                term = builder.fmul(value, load(register, row, at), flags=["contract"])
                builder.store(builder.fadd(builder.load(total), term, flags=["contract"]), total)
    for at, total in zip(columns, sums, strict=True):
        builder.store(builder.load(total), address(register, outputs, at), align=4)
    return context.get_dummy_value()


def _typed(typing_context: Any, weights: Any, bias: Any, inputs: Any, outputs: Any) -> Any:
    rows, width = weights.shape
    assert rows % LANES == width % _REGISTER == 0
    assert inputs.shape == (rows,) and bias.shape == outputs.shape == (width,)
    return types.none(weights, bias, inputs, outputs), _emit


_vector_layer = intrinsic(_typed)
overload(layer, jit_options=OPTIONS, strict=False)(
    lambda weights, bias, inputs, outputs: (
        lambda weights, bias, inputs, outputs: _vector_layer(weights, bias, inputs, outputs)
    )
)
