"""Has Numba index the lists inside a record with no test for a negative index.

That test slows every loop, and no rule counts from the end of a list.
"""

import operator
from collections.abc import Callable
from typing import Any

from numba import types
from numba.extending import lower_builtin

_lower: Callable[..., Callable[[Any], Any]] = lower_builtin


def _place(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    items = context.make_array(signature.args[0])(context, builder, args[0]).data
    index = context.cast(builder, args[1], signature.args[1], types.intp)
    return builder.gep(items, [index], inbounds=True)


@_lower(operator.getitem, types.NestedArray, types.Integer)
def _get(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    place = _place(context, builder, signature, args)
    return context.unpack_value(builder, signature.return_type, place)


@_lower(operator.setitem, types.NestedArray, types.Integer, types.Any)
def _set(context: Any, builder: Any, signature: Any, args: Any) -> None:
    items, _, given = signature.args
    value = context.cast(builder, args[2], given, items.dtype)
    context.pack_value(builder, items.dtype, value, _place(context, builder, signature, args))
