/* The keyboard of DOS. On the console its keys are the pad's buttons. */
#ifndef GLOW64_CONIO_H
#define GLOW64_CONIO_H
#ifdef __cplusplus
extern "C" {
#endif

/* Whether a key is waiting. */
int kbhit(void);
/* Waits for a key. An arrow is two: 0, and then 72 (up), 75 (left), 77 (right) or 80 (down). */
int getch(void);
#define _kbhit kbhit
#define _getch getch

#ifdef __cplusplus
}
#endif
#endif
