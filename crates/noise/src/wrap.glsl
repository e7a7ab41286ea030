// Wrapping in whole numbers, which no driver can round.

// ANCHOR: wrap
// i, less whole periods: 0 to period - 1. period > 0.
int wrap(int i, int period) {
    // Direct3D rejects % 0, even in a branch that never runs.
    uint divisor = uint(max(period, 1));
    // GLSL leaves % undefined below zero: count backwards.
    uint count = uint(i >= 0 ? i : -1 - i);
    int remainder = int(count % divisor);
    return i >= 0 ? remainder : period - 1 - remainder;
}
// ANCHOR_END: wrap

// ANCHOR: wrap2
// Wraps a cell on both axes.
ivec2 wrap2(ivec2 cell, ivec2 period) {
    int x = wrap(cell.x, period.x);
    int y = wrap(cell.y, period.y);
    return ivec2(x, y);
}
// ANCHOR_END: wrap2
