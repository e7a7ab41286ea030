// Reaction–diffusion: two chemicals grow a pattern from noise.
// Buffer A simulates them, and this pass lights the result.
// Press Play, and drag on the picture to paint.

uniform vec3 tint; // color = #ff9a5c

vec2 read_state(vec2 p) {
    return texture(iChannel0, p / iResolution.xy).xy;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 state = read_state(fragCoord);

    // Treat v as a height. Its gradient gives the normal.
    vec2 dx = read_state(fragCoord + vec2(1, 0)) - read_state(fragCoord - vec2(1, 0));
    vec2 dy = read_state(fragCoord + vec2(0, 1)) - read_state(fragCoord - vec2(0, 1));
    vec3 normal = normalize(vec3(-dx.y, -dy.y, 0.3));
    float light = max(dot(normal, normalize(vec3(-0.5, 0.6, 0.8))), 0.0);

    // The background is brighter where u has been used up.
    vec3 background = mix(vec3(0.05, 0.36, 0.42), vec3(0.03, 0.08, 0.17), state.x * state.x);
    vec3 color = mix(background, tint, smoothstep(0.12, 0.26, state.y));
    fragColor = vec4(color * (0.4 + 0.75 * light) + 0.25 * pow(light, 24.0), 1.0);
}
