// River erosion, one step a frame. Each pixel holds:
//   x  the height, with the sea at 0
//   y  the flow: how many pixels drain through this one
//   z  the outlet: the index of the neighbour that it drains into
//   w  the initial height
// iChannel0 is this buffer's previous frame.
#include "noise/gradient.glsl"

uniform float erosion; // 0 to 2 = 1

// The 3 x 3 pixels around a pixel have the indices 0 to 8.
const int CENTRE = 4;

ivec2 get_offset(int index) {
    return ivec2(index % 3, index / 3) - 1;
}

// Outside the buffer is sea.
vec4 read_state(ivec2 pixel) {
    bool is_inside = pixel == clamp(pixel, ivec2(0), ivec2(iResolution.xy) - 1);
    return is_inside ? texelFetch(iChannel0, pixel, 0) : vec4(0.0);
}

// An island: fBm on a dome.
float create_terrain(vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy - 0.5;
    vec2 p = 3.0 * fragCoord / iResolution.y;
    float height = 0.62 - 3.0 * dot(uv, uv);
    float amplitude = 0.45;
    for (int octave = 0; octave < 7; octave++) {
        height += amplitude * gradient2(p, uint(octave + 3));
        p = 2.0 * p + 0.37;
        amplitude *= 0.5;
    }
    return height;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    if (iFrame == 0) {
        float terrain = create_terrain(fragCoord);
        fragColor = vec4(terrain, 1.0, CENTRE, terrain);
        return;
    }
    ivec2 pixel = ivec2(fragCoord);
    vec4 state = read_state(pixel);
    float height = state.x;

    // Collect the inflow, and find the steepest way down.
    float flow = 1.0; // This pixel's own rain.
    float mean_height = 0.0;
    float max_descent = -1e9;
    int outlet = CENTRE;
    for (int index = 0; index < 9; index++) {
        if (index == CENTRE) continue;
        ivec2 offset = get_offset(index);
        vec4 neighbour = read_state(pixel + offset);
        mean_height += neighbour.x / 8.0;
        // Opposite indices add up to 8.
        if (int(neighbour.z) + index == 8) flow += neighbour.y;

        // The random weight keeps rivers from following the grid.
        float weight = 0.3 + random2(pixel, uint(index));
        float descent = weight * (height - neighbour.x) / length(vec2(offset));
        if (descent > max_descent) {
            max_descent = descent;
            outlet = index;
        }
    }

    float outlet_height = read_state(pixel + get_offset(outlet)).x;
    if (height <= 0.0) {
        outlet = CENTRE; // Rivers end at the sea.
    } else if (max_descent <= 0.0) {
        height = outlet_height + 0.001; // Sediment fills a pit.
        outlet = CENTRE;
    } else {
        // The stream power law: the rate is sqrt(flow) times the slope.
        float rate = 0.012 * erosion * sqrt(flow);
        height = mix(height, max(outlet_height, 0.0), rate / (1.0 + rate));
        // Soil creeps downhill, and the land rises again.
        height += 0.02 * (mean_height - height);
        height += 0.002 * (state.w - height);
    }
    fragColor = vec4(height, flow, outlet, state.w);
}
