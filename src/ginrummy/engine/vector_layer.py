"""A net's layer in LLVM vector instructions.

Only the rows of positive inputs are read, and a block of sums stays in registers meanwhile.
Numba's own loops store the sums after every row and mispredict a branch on every other input.
"""

from typing import Any

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from ginrummy.engine.kernels.arithmetic import add_dense, add_layer, add_rows
from ginrummy.engine.kernels.inputs import LANES
from ginrummy.engine.kernels.interface import PLAYOUT_WIDTH, WIDEST_LAYER
from ginrummy.numba_setup import OPTIONS

_FLOAT, _INT = ir.FloatType(), ir.IntType(32)
_BLOCKS = (32, 16) if config.CPU_NAME == "generic" else (64, 32, 16)
"""Sums to work on at once. Powers of two: LLVM carries any other round a loop lane by lane."""
_ROWS_TOGETHER = 1 if config.CPU_NAME == "generic" else 4
"""In a dense layer. WebAssembly's narrow vectors fill the registers with one row's sums."""
_FUSABLE = ["contract"]


def _load(builder: Any, kind: Any, start: Any, offset: Any) -> Any:
    return builder.load(builder.bitcast(builder.gep(start, [offset]), kind.as_pointer()), align=4)


def _store(builder: Any, sums: Any, start: Any, offset: Any) -> None:
    target = builder.bitcast(builder.gep(start, [offset]), sums.type)
    builder.store(builder.load(sums), target, align=4)


def _add_product(builder: Any, sums: Any, value: Any, row: Any) -> None:
    value = builder.insert_element(row.type(None), value, _INT(0))
    value = builder.shuffle_vector(value, value, ir.VectorType(_INT, row.type.count)(None))
    product = builder.fmul(value, row, flags=_FUSABLE)
    builder.store(builder.fadd(builder.load(sums), product, flags=_FUSABLE), sums)


def _positive_rows(builder: Any, weights: Any, rows: Any, width: Any, inputs: Any) -> Any:
    """Arrays of the positive inputs and of where their rows begin, and how many there are."""
    values = cgutils.alloca_once(builder, _FLOAT, WIDEST_LAYER)
    begins = cgutils.alloca_once(builder, weights.type, WIDEST_LAYER)
    count, pending = cgutils.alloca_once_value(builder, _INT(0)), cgutils.alloca_once(builder, _INT)
    lanes = ir.VectorType(_FLOAT, LANES)
    with cgutils.for_range(builder, builder.udiv(rows, _INT(LANES)), intp=_INT) as group:
        first = builder.mul(group.index, _INT(LANES))
        positive = builder.fcmp_ordered(">", _load(builder, lanes, inputs, first), lanes(None))
        builder.store(builder.bitcast(positive, _INT), pending)
        with cgutils.for_range(builder, builder.ctpop(builder.load(pending)), intp=_INT):
            mask, place = builder.load(pending), builder.load(count)
            builder.store(builder.and_(mask, builder.sub(mask, _INT(1))), pending)
            index = builder.add(first, builder.cttz(mask, cgutils.true_bit))
            builder.store(_load(builder, _FLOAT, inputs, index), builder.gep(values, [place]))
            row = builder.gep(weights, [builder.mul(index, width)])
            builder.store(row, builder.gep(begins, [place]))
            builder.store(builder.add(place, _INT(1)), count)
    return values, begins, builder.load(count)


def _emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    weights, start, inputs, outputs = (
        context.make_array(kind)(context, builder, value).data
        for kind, value in zip(signature.args[:4], arguments, strict=False)
    )
    first, rows, width = (
        builder.trunc(number, _INT) for number in cgutils.unpack_tuple(builder, arguments[4])
    )
    weights = builder.gep(weights, [first])
    values, begins, count = _positive_rows(builder, weights, rows, width, inputs)
    done = _INT(0)
    for size in _BLOCKS:
        block = ir.VectorType(_FLOAT, size)
        blocks = builder.udiv(builder.sub(width, done), _INT(size))
        sums = cgutils.alloca_once(builder, block)
        with cgutils.for_range(builder, blocks, intp=_INT) as each:
            column = builder.add(done, builder.mul(each.index, _INT(size)))
            builder.store(_load(builder, block, start, column), sums)
            with cgutils.for_range(builder, count, intp=_INT) as term:
                value = _load(builder, _FLOAT, values, term.index)
                row = _load(builder, block, builder.load(builder.gep(begins, [term.index])), column)
                _add_product(builder, sums, value, row)
            _store(builder, sums, outputs, column)
        done = builder.add(done, builder.mul(blocks, _INT(size)))
    return context.get_dummy_value()


def _typed(typing: Any, weights: Any, start: Any, inputs: Any, outputs: Any, place: Any) -> Any:
    return types.none(weights, start, inputs, outputs, place), _emit


_vector_layer = intrinsic(_typed)


def _add_layer(nets: Any, which: Any, start: Any, inputs: Any, outputs: Any) -> None:
    place = nets.first[which], nets.rows[which], nets.width[which]
    _vector_layer(nets.weights, start, inputs, outputs, place)


overload(add_layer, jit_options=OPTIONS, strict=False)(
    lambda nets, which, start, inputs, outputs: _add_layer
)


def _emit_rows(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    weights, start, rows, outputs = (
        context.make_array(kind)(context, builder, value)
        for kind, value in zip(signature.args[:4], arguments, strict=False)
    )
    first = builder.gep(weights.data, [builder.trunc(arguments[4], _INT)])
    block = ir.VectorType(_FLOAT, PLAYOUT_WIDTH)
    sums = cgutils.alloca_once_value(builder, _load(builder, block, start.data, _INT(0)))
    with cgutils.for_range(builder, builder.trunc(rows.nitems, _INT), intp=_INT) as term:
        row = builder.zext(builder.load(builder.gep(rows.data, [term.index])), _INT)
        added = _load(builder, block, first, builder.mul(row, _INT(PLAYOUT_WIDTH)))
        builder.store(builder.fadd(builder.load(sums), added), sums)
    _store(builder, sums, outputs.data, _INT(0))
    return context.get_dummy_value()


def _typed_rows(typing: Any, weights: Any, start: Any, rows: Any, outputs: Any, first: Any) -> Any:
    return types.none(weights, start, rows, outputs, first), _emit_rows


_vector_rows = intrinsic(_typed_rows)


def _add_rows(nets: Any, which: Any, start: Any, rows: Any, outputs: Any) -> None:
    _vector_rows(nets.weights, start, rows, outputs, nets.first[which])


overload(add_rows, jit_options=OPTIONS, strict=False)(
    lambda nets, which, start, rows, outputs: _add_rows
)


def _emit_dense(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    weights, inputs, outputs = (
        context.make_array(kind)(context, builder, value).data
        for kind, value in zip(signature.args[:3], arguments, strict=False)
    )
    first, rows, width, count = (
        builder.trunc(number, _INT) for number in cgutils.unpack_tuple(builder, arguments[3])
    )
    weights = builder.gep(weights, [first])
    for size in (32, 16):
        block = ir.VectorType(_FLOAT, size)
        sums = [cgutils.alloca_once(builder, block) for _ in range(_ROWS_TOGETHER)]
        with (
            builder.if_then(builder.icmp_signed("==", width, _INT(size))),
            cgutils.for_range_slice(builder, _INT(0), count, _INT(len(sums)), _INT) as (start, _),
        ):
            group = {builder.add(start, _INT(place)): each for place, each in enumerate(sums)}
            for row, each in group.items():
                builder.store(_load(builder, block, outputs, builder.mul(row, _INT(size))), each)
            with cgutils.for_range(builder, rows, intp=_INT) as term:
                factors = _load(builder, block, weights, builder.mul(term.index, _INT(size)))
                for row, each in group.items():
                    place = builder.add(builder.mul(row, rows), term.index)
                    _add_product(builder, each, _load(builder, _FLOAT, inputs, place), factors)
            for row, each in group.items():
                _store(builder, each, outputs, builder.mul(row, _INT(size)))
    return context.get_dummy_value()


def _typed_dense(typing: Any, weights: Any, inputs: Any, sums: Any, place: Any) -> Any:
    return types.none(weights, inputs, sums, place), _emit_dense


_vector_dense = intrinsic(_typed_dense)


def _add_dense(nets: Any, which: Any, inputs: Any, sums: Any, count: Any) -> None:
    place = nets.first[which], nets.rows[which], nets.width[which], 0 + count
    _vector_dense(nets.weights, inputs, sums, place)


overload(add_dense, jit_options=OPTIONS, strict=False)(
    lambda nets, which, inputs, sums, count: _add_dense
)
