// Explosions. Each has as many petals, arms or points as the prime that caused it.
#ifndef ART_PRIMES_BURST_H
#define ART_PRIMES_BURST_H

#include "draw/draw.h"

enum { PRIMES_BURST_FAMILIES = 8 };

typedef struct primes_burst {
    int family; ///< The stage; any number from 0.
    int prime;
    float radius;
    float age;  ///< 0 to 1. It grows and turns, then fades, and never flashes.
    bool still; ///< For reduced motion: it only fades.
} primes_burst;

void primes_burst_draw(draw_list *list, primes_burst burst, draw_point centre);
/// The same from a few cached frames, for when a whole pile goes up.
void primes_burst_stamp(draw_list *list, primes_burst burst, draw_point centre);

#endif
