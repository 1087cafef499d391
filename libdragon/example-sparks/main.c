// A storm of 2,000 bullets, each with a glow of its own. The RSP adds all 4,000 lights.
#include <glow64.h>
#include <math.h>

#define WAVES 50
#define WAVE_BULLETS 40

static const color_t TINTS[] = {{255, 70, 30, 255}, {30, 130, 255, 255}, {220, 40, 200, 255}};

int main(void) {
    display_init(RESOLUTION_320x240, DEPTH_16_BPP, 3, GAMMA_NONE, FILTERS_RESAMPLE);
    rdpq_init();
    glow64_sparks_t *sparks = glow64_sparks_new(320, 240);
    const float step_sin = fm_sinf(2 * M_PI / WAVE_BULLETS);
    const float step_cos = fm_cosf(2 * M_PI / WAVE_BULLETS);

    for (float time = 0;; time = fmodf(time + 0.1f, 3 * WAVES)) {
        surface_t *screen = display_get();
        rdpq_attach(screen, NULL);
        rdpq_set_mode_fill(RGBA32(0, 0, 24, 255));
        rdpq_fill_rectangle(0, 0, 320, 240);

        for (int wave = 0; wave < WAVES; wave++) {
            float age = fmodf(time + wave, WAVES), radius = age * (1.5f + 0.05f * age);
            float angle = (wave % 2 ? 0.03f : -0.03f) * age + 0.02f * wave;
            float x = radius * fm_cosf(angle), y = radius * fm_sinf(angle);
            color_t tint = TINTS[wave % 3];
            tint.a = 30 + 4 * age;
            for (int bullet = 0; bullet < WAVE_BULLETS; bullet++) {
                glow64_spark_t spark = glow64_spark(160 + x, 120 + y, 8, 8, tint);
                glow64_sparks_draw(sparks, spark);
                // Sizes are in sixteenths of a pixel.
                spark.width = spark.height = 16 * 2;
                spark.r = spark.g = spark.b = 200;
                spark.shape = GLOW64_SPARK_HARD;
                glow64_sparks_draw(sparks, spark);

                float turned = x * step_cos - y * step_sin;
                y = x * step_sin + y * step_cos;
                x = turned;
            }
        }
        glow64_sparks_merge(sparks, screen, NULL);

        rdpq_detach_show();
    }
}
