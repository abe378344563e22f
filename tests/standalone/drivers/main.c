// Answers the questions of drivers.rs from house.h.

#define _POSIX_C_SOURCE 199309L

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "house.h"

typedef struct question {
    int is_deal, wildcards, meld_count;
    house_room room;
    house_meld melds[7];
    uint8_t counts[34], seen[34];
} question;

static question all[20000];

static int64_t next(void) {
    int64_t number;
    return scanf("%" SCNd64, &number) == 1 ? number : -1;
}

static int read_question(question *it) {
    it->is_deal = (int)next();
    it->room.wild = (uint64_t)next(), it->room.forms = (uint32_t)next(), it->room.void_suit = (int)next();
    it->wildcards = (int)next(), it->meld_count = (int)next();
    for (int meld = 0; meld < it->meld_count; meld++) {
        for (int tile = 0; tile < 3; tile++) it->melds[meld].kinds[tile] = (uint8_t)next();
        it->melds[meld].sort = (uint8_t)next();
    }
    for (int kind = 0; kind < 34; kind++) it->counts[kind] = (uint8_t)next();
    for (int kind = 0; kind < 34; kind++) it->seen[kind] = (uint8_t)next();
    return it->is_deal >= 0;
}

#define HAND it->counts, it->wildcards, it->melds, it->meld_count
#define ASK(name, ...) (it->room.void_suit < 0 ? house_##name(__VA_ARGS__) : house_room_##name(&it->room, __VA_ARGS__))

static void print_split(const house_split *split) {
    const uint8_t *tile = split->tiles;
    printf(" %d:", split->form);
    for (int group = 0; group < split->group_count; group++, putchar('/'))
        for (int at = 0; at < split->group_sizes[group]; at++) printf("%d,", *tile++);
    putchar(':');
    for (int at = 0; at < split->wildcard_count; at++) printf("%d,", split->wildcards[at]);
}

static void answer(const question *it) {
    // begin count
    if (it->is_deal) {
        printf("%" PRIu64 "\n", ASK(winning_deals, it->counts, it->seen));
        return;
    }
    // end count
    house_split splits[6];
    int has_more;
    const int count = ASK(splits, HAND, splits, 6, &has_more), best = ASK(best_discard, HAND, it->seen);
    const int is_win = ASK(is_win, HAND), shanten = ASK(shanten, HAND);
    const uint32_t forms = ASK(forms, HAND);
    const uint64_t useful = ASK(useful, HAND), tiles = ASK(ready_tiles, HAND), discards = ASK(ready_discards, HAND);
    if (ASK(check, HAND) != HOUSE_OK) {
        assert(!is_win && !forms && !useful && !tiles && !discards && !count && !has_more);
        assert(shanten == HOUSE_BAD_SHANTEN && best == -1);
        puts("bad");
        return;
    }
    printf("%d %" PRIu32 " %d %" PRIu64 " %" PRIu64 " %" PRIu64 " %d %d", is_win, forms, shanten, useful, tiles,
           discards, best, has_more);
    for (int at = 0; at < count; at++) print_split(&splits[at]);
    putchar('\n');
}

static void refuse_what_no_question_can_say(void) {
    const uint8_t none[34] = {0};
    const house_meld odd[] = {{{0, 0, 0}, 3}, {{0, 1, 2}, HOUSE_QUAD}};
    house_room room = house_usual_room;
    assert(house_check(0, 2, 0, 0) == HOUSE_NULL_POINTER && house_check(none, 2, 0, 1) == HOUSE_NULL_POINTER);
    assert(house_room_check(0, none, 2, 0, 0) == HOUSE_NULL_POINTER && house_check(none, 2, odd, -1) == HOUSE_BAD_SIZE);
    assert(house_check(none, 2, odd, 1) != HOUSE_OK && house_check(none, 2, odd + 1, 1) != HOUSE_OK);
    assert(house_room_check_seen(&room, none, HOUSE_WIN_SIZE, 0, 0, 0) != HOUSE_OK);
    assert(house_splits(none, HOUSE_WIN_SIZE, 0, 0, 0, 5, 0) == 0);
    room.wild = UINT64_MAX;
    assert(strstr(house_fault_text(house_room_check(&room, none, 2, 0, 0)), "room"));
    room = house_usual_room, room.forms = UINT32_MAX;
    assert(house_room_check(&room, none, 2, 0, 0) == HOUSE_BAD_ROOM);
    room = house_usual_room, room.void_suit = 4;
    assert(house_room_check(&room, none, 2, 0, 0) == HOUSE_BAD_ROOM);
}

#define TIME(name, ...)                                                                                                \
    if (strcmp(timed, #name) == 0)                                                                                     \
        for (const question *it = all; it < all + count; it++) sum += (uint64_t)house_##name(__VA_ARGS__);

static uint64_t pass(const char *timed, int count) {
    uint64_t sum = 0;
    TIME(is_win, HAND)
    TIME(shanten, HAND)
    TIME(useful, HAND)
    TIME(ready_tiles, HAND)
    TIME(ready_discards, HAND)
    TIME(best_discard, HAND, it->seen)
    return sum;
}

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
    int count = 0;
    while (count < 20000 && read_question(&all[count])) count++;
    if (argc < 2) {
        refuse_what_no_question_can_say();
        for (int form = 0; form < HOUSE_FORM_COUNT; form++) puts(house_form_names[form]);
        for (int at = 0; at < count; at++) answer(&all[at]);
        return 0;
    }
    double best = 1e9;
    uint64_t sum = 0;
    for (const double end = seconds() + 0.05; seconds() < end;) {
        const double start = seconds();
        sum += pass(argv[1], count);
        const double taken = seconds() - start;
        best = taken < best ? taken : best;
    }
    printf("%g %" PRIu64 "\n", best, sum);
    return 0;
}
