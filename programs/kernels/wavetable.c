// An oscillator that reads a small table at a float phase: the case that banks are made for.
#include <stdio.h>

int main(int count, char **arguments) {
    float table[17] = {0.0f, 0.38f,  0.71f,  0.92f,  1.0f,  0.92f,  0.71f,  0.38f, 0.0f,
                       -0.38f, -0.71f, -0.92f, -1.0f, -0.92f, -0.71f, -0.38f, 0.0f};
    table[4] = (float)count;
    float phase = 0.0f, power = 0.0f;
    for (int n = 0; n < 100000; n++) {
        float sample = table[(int)phase] + table[(int)phase + 1];
        power += sample * sample;
        phase += 1.25f + 0.25f * sample;
        if (phase >= 16.0f)
            phase -= 16.0f;
    }
    printf("%.0f\n", power);
    return 0;
}
