// Erosion: rain carves valleys into fBm terrain.
// Buffer A simulates it, and this pass draws the map.
// Press Play.

uniform float relief; // 0 to 0.5 = 0.2

vec4 read_state(vec2 p) {
    return texture(iChannel0, p / iResolution.xy);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec4 state = read_state(fragCoord);
    float height = state.x;

    // Central differences, per height of the picture.
    vec2 gradient = 0.5 * iResolution.y * vec2(
        read_state(fragCoord + vec2(1, 0)).x - read_state(fragCoord - vec2(1, 0)).x,
        read_state(fragCoord + vec2(0, 1)).x - read_state(fragCoord - vec2(0, 1)).x);
    vec3 normal = normalize(vec3(-relief * gradient, 1.0));
    float light = max(dot(normal, normalize(vec3(-0.6, 0.6, 0.6))), 0.0);

    // Sand, grass, rock and snow, by height.
    vec3 land = mix(vec3(0.8, 0.74, 0.55), vec3(0.33, 0.5, 0.25), smoothstep(0.0, 0.03, height));
    land = mix(land, vec3(0.58, 0.49, 0.38), smoothstep(0.12, 0.4, height));
    land = mix(land, vec3(0.95), smoothstep(0.5, 0.62, height));
    land *= vec3(0.3, 0.34, 0.42) + vec3(1.0, 0.95, 0.82) * light;

    // A river shows where enough of the map drains through it.
    float drained_fraction = state.y / (iResolution.x * iResolution.y);
    float river = smoothstep(0.0003, 0.0015, drained_fraction);
    vec3 water = mix(vec3(0.05, 0.18, 0.34), vec3(0.24, 0.56, 0.68), exp(6.0 * min(height, 0.0)));
    float sea = 1.0 - smoothstep(-0.004, 0.002, height);
    fragColor = vec4(mix(land, water, max(river, sea)), 1.0);
}
