// Says how a riichi hand of 14 tiles stands, and what it should discard. It is both C99 and C++.
#include <inttypes.h>
#include <stdio.h>

#include "hupai.h"

int main(int argc, char **argv) {
    hupai_hand hand;
    uint8_t seen[HUPAI_KINDS] = {0};
    hupai_advice advice;
    if (hupai_hand_parse(&hand, hupai_riichi(), argc > 1 ? argv[1] : "34568m2357p45688s") != HUPAI_OK ||
        hupai_plan(&hand, seen, 17, HUPAI_DEFAULT, &advice) != HUPAI_OK) {
        fprintf(stderr, "error: %s\n", hupai_last_error());
        return 1;
    }
    printf("shanten %d, useful kinds %#" PRIx64 "\n", hupai_shanten(&hand), hupai_useful(&hand));
    for (int rank = 0; rank < advice.count && rank < 3; rank++) {
        hupai_choice choice = advice.discards[rank];
        printf("discard %d%c: wins %.2f%%\n", choice.discard % 9 + 1, "mpsz"[choice.discard / 9], 100 * choice.win);
    }
    return 0;
}
