// Firmware for a Cortex-M0 around house.h, with no C library. ASKED has a bit for each question that it asks, of a hand
// at three shanten. It exits through semihosting.

#include "house.h"

// 1245m 23578p 24688s
static const uint8_t dealt[34] = {1, 1, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 0, 0, 1, 0, 1, 0, 1, 0, 2};

// The compiler cannot see through a volatile, and so keeps all the code.
static int answers_are_right(void) {
    const uint8_t *volatile counts = dealt;
    const house_meld *volatile melds = 0;
    volatile int none = 0;
    if (ASKED & 1 && house_is_win(counts, none, melds, none)) return 0;
    if (ASKED & 2 && house_shanten(counts, none, melds, none) != 3) return 0;
    return !(ASKED & 4) || house_useful(counts, none, melds, none) >> 2 & 1;
}

static void stop(int has_passed) {
    // Operation 0x18 exits, with a reason that means success or an error.
    register uint32_t operation __asm__("r0") = 0x18, reason __asm__("r1") = has_passed ? 0x20026 : 0x20023;
    for (;;) __asm__ volatile("bkpt 0xab" : : "r"(operation), "r"(reason));
}

void reset(void) { stop(answers_are_right()); }
static void fault(void) { stop(0); }

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, fault, fault};
