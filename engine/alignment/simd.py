"""Instructions that Numba does not emit itself: the HMM's inner loop in vectors, and prefetching.

A sentence is too short for the compiler's own vector loops, which would spend their time starting.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import core, extending, njit, types

from treegraft.engine.learning.arrays import Floats

# Typed loosely: an intrinsic's callers do not pass its first parameter.
intrinsic: Callable[[Any], Callable[..., None]] = extending.intrinsic
cgutils: Any = core.cgutils

# The compiler splits so many numbers among whatever registers the processor has.
LANES = 32


@njit(cache=True, nogil=True, inline="always")
def padded(rows: int, columns: int) -> Floats:
    """Zeros, with as many more columns as `mix_rows` needs."""
    return np.zeros((rows, (columns + LANES - 1) // LANES * LANES), np.float32)


@intrinsic
def mix_rows(_: Any, weights: Any, matrix: Any, count: Any, out: Any) -> Any:
    """`out[:] = weights[:count] @ matrix[:count]`, for `padded` rows. Nothing is checked."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        weights, matrix, out = (
            context.make_array(signature.args[at])(context, builder, arguments[at])
            for at in (0, 1, 3)
        )
        vector = ir.VectorType(ir.FloatType(), LANES)
        first_lane = ir.Constant(ir.VectorType(ir.IntType(32), LANES), None)
        width = builder.extract_value(matrix.shape, 1)
        stride = builder.extract_value(weights.strides, 0)
        total = cgutils.alloca_once(builder, vector)

        def lanes(array: Any, start: Any) -> Any:
            return builder.bitcast(builder.gep(array.data, [start]), vector.as_pointer())

        blocks = width.type(0), width, width.type(LANES)
        with cgutils.for_range_slice(builder, *blocks) as (column, _):
            builder.store(vector(None), total)
            with cgutils.for_range(builder, arguments[2]) as row:
                offset = builder.mul(row.index, stride)
                weight = builder.load(cgutils.pointer_add(builder, weights.data, offset))
                spread = builder.insert_element(vector(None), weight, ir.IntType(32)(0))
                spread = builder.shuffle_vector(spread, spread, first_lane)
                start = builder.add(builder.mul(row.index, width), column)
                values = builder.load(lanes(matrix, start), align=4)
                product = builder.fmul(spread, values, flags=["fast"])
                builder.store(builder.fadd(builder.load(total), product, flags=["fast"]), total)
            builder.store(builder.load(total), lanes(out, column), align=4)

    single = types.float32
    return types.void(single[:], single[:, ::1], types.intp, single[::1]), generate


@intrinsic
def prefetch(_: Any, matrix: Any, row: Any) -> Any:
    """Starts to bring the beginning of a row into the cache."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        array = context.make_array(signature.args[0])(context, builder, arguments[0])
        offset = builder.mul(arguments[1], builder.extract_value(array.strides, 0))
        address = cgutils.pointer_add(builder, array.data, offset, cgutils.voidptr_t)
        number = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, number, number, number])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        # To be read, kept in every level of the cache, and data rather than code.
        builder.call(function, [address, number(0), number(3), number(1)])

    return types.void(matrix, types.uintp), generate
