// Firmware for a Cortex-M0, with no C library. It checks known answers, and exits through semihosting.
#include "hupai.h"

static bool answers_are_right(void) {
    static const uint8_t nine_gates[HUPAI_KINDS] = {3, 1, 1, 1, 1, 1, 1, 1, 3};
    hupai_hand hand;
    return hupai_hand_from_counts(&hand, hupai_riichi(), nine_gates) == HUPAI_OK && hupai_is_win(&hand) == 0 &&
#ifdef WITH_SHANTEN
           hupai_shanten(&hand) == 0 && hupai_useful(&hand) == 0x1ff &&
#endif
           hupai_draw(&hand, 4) == HUPAI_OK && hupai_is_win(&hand) == 1;
}

static void stop(bool has_passed) {
    // Operation 0x18 exits, with a reason that means success or an error.
    register uint32_t operation __asm__("r0") = 0x18, reason __asm__("r1") = has_passed ? 0x20026 : 0x20023;
    for (;;) __asm__ volatile("bkpt 0xab" : : "r"(operation), "r"(reason));
}

void reset(void) { stop(answers_are_right()); }
static void fault(void) { stop(false); }

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, fault, fault};
