"""Playing a battle out many times, compiled. Only `compiled` imports Numba."""
