// Gray–Scott reaction–diffusion, one step a frame.
// Each pixel holds two concentrations: u in red, v in green.
// iChannel0 is this buffer's previous frame.
#include "noise/gradient.glsl"

// Spots: 0.03 and 0.062. Coral: 0.055 and 0.062.
uniform float feed; // 0.01 to 0.08 = 0.037
uniform float kill; // 0.05 to 0.07 = 0.06

// A larger product of these two is unstable.
const float TIME_STEP = 2.0;
const vec2 DIFFUSION = vec2(0.56, 0.28);

vec2 read_state(ivec2 pixel) {
    ivec2 last = ivec2(iResolution.xy) - 1;
    return texelFetch(iChannel0, clamp(pixel, ivec2(0), last), 0).xy;
}

// The neighbours' weighted mean, less the pixel itself.
vec2 compute_laplacian(ivec2 pixel) {
    vec2 sum = vec2(0.0);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            float weight = x == 0 && y == 0 ? -1.0 : x * y == 0 ? 0.2 : 0.05;
            sum += weight * read_state(pixel + ivec2(x, y));
        }
    }
    return sum;
}

// v starts along the zero contours of noise, in patches.
vec2 create_seed(vec2 p) {
    float contour = 1.0 - smoothstep(0.0, 0.2, abs(gradient2(p / 22.0, 1u)));
    float mask = smoothstep(-0.15, 0.0, gradient2(p / 90.0, 2u));
    return mix(vec2(1.0, 0.0), vec2(0.4, 0.33), contour * mask);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    if (iFrame == 0) {
        fragColor = vec4(create_seed(fragCoord), 0.0, 1.0);
        return;
    }
    vec2 state = read_state(ivec2(fragCoord));
    float u = state.x;
    float v = state.y;
    vec2 diffusion = DIFFUSION * compute_laplacian(ivec2(fragCoord));

    // The reaction turns u + 2v into 3v. u is fed in, and v is removed:
    //   du/dt = diffusion - u v v + feed (1 - u)
    //   dv/dt = diffusion + u v v - (feed + kill) v
    // The first is solved for the new u, which keeps a long step stable.
    u = (u + TIME_STEP * (diffusion.x + feed)) / (1.0 + TIME_STEP * (v * v + feed));
    v += TIME_STEP * (diffusion.y + u * v * v - (feed + kill) * v);
    state = clamp(vec2(u, v), 0.0, 1.0);

    // Drag on the picture to add v.
    if (iMouse.z > 0.0 && distance(fragCoord, iMouse.xy) < 8.0) {
        state = vec2(0.4, 0.33);
    }
    fragColor = vec4(state, 0.0, 1.0);
}
