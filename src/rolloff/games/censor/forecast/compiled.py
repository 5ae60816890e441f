"""Hands the battle rules, as they are, to Numba."""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

import numba
from numba.core import codegen, compiler, event
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import overload, register_jitable

from rolloff.games.censor.battle import (
    aiming,
    blasts,
    bursts,
    dashes,
    field,
    frenzy,
    harm,
    hooks,
    knacks,
    maneuvers,
    melee,
    morale,
    movement,
    pairing,
    parasites,
    rounds,
    shooting,
    traps,
)
from rolloff.games.censor.forecast import batch, dice, indexing
from rolloff.grid import ground, paths, sight

RULES = (
    *(ground, paths, sight, dice, batch),
    *(aiming, dashes, maneuvers),
    *(blasts, harm, melee, morale, movement, pairing, rounds, shooting),
    *(bursts, frenzy, parasites, traps),
)


class _Part(codegen.JITCodeLibrary):
    """A rule that is only ever linked into the kernel.

    Numba would optimize each one along with all that it calls, and turn it into machine code that
    nothing runs. Leaving both to the kernel saves 40% of the first compile.
    """

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _AsAPart(compiler.Compiler):
    def compile_extra(self, func: Any) -> Any:
        target = self.state.targetctx
        self.state.library = _Part(target.codegen(), func.__name__)  # type: ignore[no-untyped-call]
        self.state.flags.no_compile = True
        result = super().compile_extra(func)  # type: ignore[no-untyped-call]
        key = object().__dir__  # Numba files a function under its entry point. Any builtin will do.
        target.insert_user_function(key, result.fndesc, [result.library])
        return result._replace(entry_point=key)


OPTIONS: Any = {"error_model": "numpy", "no_cfunc_wrapper": True}
if numba.version_info.short == (0, 68):  # It leans on internals, so other versions go without.
    OPTIONS["pipeline_class"] = _AsAPart

_STAND_INS: dict[Callable[..., Any], Callable[..., Any]] = {
    hooks.face: lambda b, who, sides, why: dice.draw(b, sides),
    hooks.tell: lambda b, what, who, other: None,
    hooks.rerolls: lambda b, who, advised: advised,
    ground.lowest: lambda bits: trailing_zeros(bits),  # type: ignore[call-arg]
}
for hook, stand_in in _STAND_INS.items():
    overload(hook, jit_options=OPTIONS, strict=False)(lambda *_, code=stand_in: code)

# Inner loops that the compiler finds too long to inline, though it pays.
_INLINED = (paths._step_out, paths._take_steps, movement._takes_step)

for module in RULES:
    for _, rule in inspect.getmembers(module, inspect.isfunction):
        if rule.__module__ == module.__name__ and rule not in _STAND_INS:
            register_jitable(**OPTIONS, forceinline=rule in _INLINED)(rule)


@cache
def kernel() -> Any:
    """Numba's cache watches only this file, so the rules' digest goes into the closure."""
    sources = "".join(map(inspect.getsource, (*RULES, field, hooks, knacks, indexing)))
    digest = int(hashlib.sha256(sources.encode()).hexdigest()[:15], 16)

    def play(working: Any, start: Any, seeds: Any, results: Any) -> int:
        b = working[0]
        for run in range(len(seeds)):
            batch.reset(b, start[0], seeds[run])
            while rounds.goes_on(b):
                rounds.play_phase(b, True)
            batch.note(b, results[run])
        return digest

    return numba.njit(play, nogil=True, cache=True)


class _Notice(event.Listener):
    def __init__(self, compiling: Callable[[], object]) -> None:
        self._compiling = compiling

    def on_start(self, event: Any) -> None:
        if event.data["dispatcher"] is kernel():
            self._compiling()

    def on_end(self, event: Any) -> None:
        pass


def load(layout: Any, compiling: Callable[[], object]) -> None:
    """Numba announces a compile only when its cache has nothing to offer."""
    record = numba.from_dtype(layout)[::1]
    with event.install_listener("numba:compile", _Notice(compiling)):
        kernel().compile((record, record, numba.int64[::1], numba.int8[:, ::1]))
