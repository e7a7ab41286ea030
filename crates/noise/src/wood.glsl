// The face of a sawn plank, with its grain running along y.
#include "noise/value.glsl"

// ANCHOR: wood_ring
// How dark a year's growth is, at t from 0 to 1 through it:
// pale spring wood darkens slowly, and then the year ends.
float wood_ring(float t) {
    return t * t * t * (1.0 - smoothstep(0.8, 1.0, t)) * 1.8;
}
// ANCHOR_END: wood_ring

// ANCHOR: wood_shade
// The wood x cells across the grain, six rings to a cell,
// given three noises from 0 to 1.
float wood_shade(float x, float years, float fibres, float pores) {
    float age = 6.0 * x + 1.2 * years + 0.12 * pores;
    float dark = wood_ring(fract(age)) * (0.25 + 0.3 * pores);
    dark += 0.2 * years + 0.13 * fibres;
    // The two abs cancel. Without them, Direct3D's optimiser
    // runs for seconds and does not converge.
    return 1.0 - dark - 0.12 * pores * abs(pores) * abs(pores);
}
// ANCHOR_END: wood_shade

// ANCHOR: wood_streaks
// Value noise, finer than p by a whole number on each axis.
float wood_streaks(vec2 p, ivec2 by, ivec2 period, uint seed) {
    vec2 q = p * vec2(by);
    // An early return draws a warning from Direct3D's compiler.
    return period.x > 0
        ? value2_tiled(q, period * by, seed)
        : value2(q, seed);
}
// ANCHOR_END: wood_streaks

// ANCHOR: wood_grain
// Wood that repeats every period cells, or never if that is 0.
// bend is a smooth noise that pushes the rings sideways, in
// cells; it must repeat too. Range: 0 (dark) to 1 (pale).
float wood_grain(vec2 p, float bend, ivec2 period, uint seed) {
    vec2 bent = vec2(p.x + bend, p.y);
    // Good and bad years make wide and narrow rings.
    float years = wood_streaks(bent, ivec2(2, 1), period, seed + 1u);
    // Fibres follow the rings. Pores run straight, and fray them.
    float fibres = wood_streaks(bent, ivec2(29, 3), period, seed + 2u);
    float pores = wood_streaks(p, ivec2(97, 23), period, seed + 3u);
    return wood_shade(bent.x, years, fibres, pores);
}
// ANCHOR_END: wood_grain
