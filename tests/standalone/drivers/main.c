// Answers the questions of drivers.rs from house.h.

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "house.h"

typedef struct question {
    int is_deal, suit, wildcards, meld_count;
    house_meld melds[6];
    uint8_t counts[34], seen[34];
} question;

static question all[20000];

static int next(void) {
    int number;
    return scanf("%d", &number) == 1 ? number : -1;
}

static int read_question(question *it) {
    it->is_deal = next(), it->suit = next(), it->wildcards = next(), it->meld_count = next();
    for (int meld = 0; meld < it->meld_count; meld++) {
        for (int tile = 0; tile < 3; tile++) it->melds[meld].kinds[tile] = (uint8_t)next();
        it->melds[meld].sort = (uint8_t)next();
    }
    for (int kind = 0; kind < 34; kind++) it->counts[kind] = (uint8_t)next();
    for (int kind = 0; kind < 34 && it->is_deal == 1; kind++) it->seen[kind] = (uint8_t)next();
    return it->is_deal >= 0;
}

#define HAND(it) (it)->counts, (it)->wildcards, (it)->melds, (it)->meld_count

static void answer(const question *it) {
    // begin count
    if (it->is_deal) {
        const uint64_t deals = house_winning_deals(it->counts, it->seen);
        deals == HOUSE_BAD_COUNT ? puts("bad") : printf("%" PRIu64 "\n", deals);
        return;
    }
    // end count
    uint32_t forms = house_forms(HAND(it));
    int shanten = house_shanten(HAND(it)), is_win = house_is_win(HAND(it));
    uint64_t useful = house_useful(HAND(it));
    // begin void
    if (it->suit >= 0) {
        forms = house_forms_lacking(it->suit, HAND(it)), shanten = house_shanten_lacking(it->suit, HAND(it));
        useful = house_useful_lacking(it->suit, HAND(it));
        is_win = forms == HOUSE_BAD_FORMS ? HOUSE_BAD_INPUT : forms != 0;
    }
    // end void
    if (forms == HOUSE_BAD_FORMS && shanten == HOUSE_BAD_INPUT && is_win == shanten && useful == HOUSE_BAD_KINDS)
        puts("bad");
    else
        printf("%d %" PRIu32 " %d %" PRIu64 "\n", is_win, forms, shanten, useful);
}

int main(int argc, char **argv) {
    int count = 0;
    while (count < 20000 && read_question(&all[count])) count++;
    if (argc < 2) {
        for (int form = 0; form < HOUSE_FORMS; form++) puts(house_form_names[form]);
        for (int at = 0; at < count; at++) answer(&all[at]);
        return 0;
    }
    const int is_shanten = strcmp(argv[1], "shanten") == 0;
    const clock_t start = clock();
    long sum = 0;
    for (int at = 0; at < count; at++) sum += is_shanten ? house_shanten(HAND(&all[at])) : house_is_win(HAND(&all[at]));
    printf("%g %ld\n", (double)(clock() - start) / CLOCKS_PER_SEC, sum);
    return 0;
}
