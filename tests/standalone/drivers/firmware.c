// Calls all of house.h, so that its flash and its stack can be measured. It links with no C library.

#include "house.h"

#define HAND counts, wildcards, melds, meld_count
#define ASKS(name, type)                                                                                               \
    type name(const uint8_t *counts, int wildcards, const house_meld *melds, int meld_count) {                         \
        return house_##name(HAND);                                                                                     \
    }

ASKS(is_win, int)
ASKS(forms, uint32_t)
ASKS(shanten, int)
ASKS(useful, uint64_t)

uint64_t winning_deals(const uint8_t *held, const uint8_t *seen) { return house_winning_deals(held, seen); }
