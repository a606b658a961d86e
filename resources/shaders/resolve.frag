// Averages the antialiased picture into the window. Qt3D 6.4's own blit fails on a target that has depth.
uniform sampler2DMS antialiased;
out vec4 color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 sum = texelFetch(antialiased, pixel, 0).rgb + texelFetch(antialiased, pixel, 1).rgb +
               texelFetch(antialiased, pixel, 2).rgb + texelFetch(antialiased, pixel, 3).rgb;
    color = vec4(sum / 4.0, 1.0);
}
