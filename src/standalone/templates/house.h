// A hand is 34 counts of concealed tiles, in the order 1-9m, 1-9p, 1-9s, 1-7z, with a number of wildcards and a list
// of melds. It has 3n + 1 or 3n + 2 concealed tiles, wildcards among them. Melds that it is short of are taken as
// called, tiles unknown. A set of kinds has bit k for kind k.
//
// C99 or C++. It needs no heap and no C library, keeps no state, and may be called from many threads.

#ifndef HOUSE_H
#define HOUSE_H

#include <stdint.h>

// What bad input gives. No answer has these values.
#define HOUSE_BAD_INPUT (-128)
#define HOUSE_BAD_FORMS UINT32_MAX
#define HOUSE_BAD_KINDS UINT64_MAX
// begin count
#define HOUSE_BAD_COUNT UINT64_MAX
// end count

enum { HOUSE_THREE, HOUSE_QUAD, HOUSE_CONCEALED_QUAD };

// The run 123m is {{0, 1, 2}, HOUSE_THREE}, and the quad 1111z is {{27, 27, 27}, HOUSE_QUAD}.
typedef struct house_meld {
    uint8_t kinds[3];
    uint8_t sort;
} house_meld;

// One way to win beside some melds, such as "two more melds and a pair". Its machine must fill the places `share`.
typedef struct house_target {
    uint8_t form, size, copies, share;
    uint16_t machine;
} house_target;

// A machine spells wins kind by kind, in every way at once. Its state is the tiles that begun groups still owe. A move
// spells so many copies, and its new groups take a share of the places.
typedef struct house_move {
    uint16_t from, to;
    uint8_t copies, share;
    uint16_t bars;
} house_move;

// begin tables
// clang-format off
#define HOUSE_WIN_SIZE 2
#define HOUSE_FORMS 1
#define HOUSE_MELD_SHAPES 3
#define HOUSE_LAYER 32
#define HOUSE_CELLS 3
#define HOUSE_FIFTH_COPY 0
#define HOUSE_HAS_VOID 0
#define HOUSE_VOID_SUIT (-1)
#define HOUSE_SURE_SIZE 1
typedef uint16_t house_key;
static const char *const house_form_names[] = {"pair"};

// By kind: 1 if it is in play.
static const uint8_t house_in_play[34] = {
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
};

// By kind: 1 if its concealed tiles are wildcards.
static const uint8_t house_is_wild[34] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};

// The next state, by state and by copies read. No input leaves state 0.
static const uint8_t house_transitions[3][5] = {
    {0, 0, 0, 0, 0}, //   0 no win begins this way
    {1, 0, 2, 0, 0}, //   1 no pair yet
    {2, 0, 0, 0, 0}, //   2 pair taken
};

// State s accepts as form f if bit s % 8 of [s / 8][f] is set.
static const uint8_t house_accepting[1][1] = {
    {4},
};

// How far a meld's second and third tiles lie from its first, and 1 if it is concealed.
static const uint8_t house_meld_shapes[3][3] = {
    {0, 0, 0}, {1, 2, 0}, {0, 0, 1},
};

// By shape and first kind: the meld's class, or 255 if no hand may have it.
static const uint8_t house_meld_classes[3][34] = {
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    {0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255},
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
};

// By declared void suit, and then for none: the row for no melds.
static const uint8_t house_first_rows[4] = {
    0, 0, 0, 0,
};

// A row is what is known once the melds have been read. By row and class: the row after one more.
static const uint8_t house_next_rows[2][1] = {
    {1}, {1},
};

// By row: the state in which the walk starts.
static const uint8_t house_starts[2] = {
    1, 0,
};

// By row: where its targets begin in the next list.
static const uint8_t house_first_targets[3] = {
    0, 1, 1,
};

// The targets of each row in turn.
static const uint8_t house_targets_of_rows[1] = {
    0,
};

// Each form, beside each number and sort of melds.
static const house_target house_targets[1] = {
    {0, 2, 17, 1, 0},
};

// By target and kind: the copies that all its wins have.
static const uint8_t house_fixed[1][34] = {
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
};

// By machine and kind: where its moves begin.
static const uint8_t house_first_moves[1][34] = {
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
};

// Lists of moves, fewest copies first. One of 255 copies ends each.
static const house_move house_moves[3] = {
    {0, 0, 0, 0, 0}, {0, 0, 2, 1, 1}, {0, 0, 255, 0, 0},
};

// By a move's `bars` and by share: 0 if the move may leave that share.
static const uint8_t house_bars[2][16] = {
    {0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
    {0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
};
// clang-format on
// end tables

enum { HOUSE_KINDS = 34, HOUSE_SHARES = 16, HOUSE_SINK = 0, HOUSE_FAR = 64, HOUSE_NONE = 255 };

// A checked hand. Its tiles of a wild kind are among the wildcards.
typedef struct house_hand {
    uint8_t held[HOUSE_KINDS], called[HOUSE_KINDS];
    // The concealed tiles of the hand, and of the wins that it aims for.
    int tiles, size, wildcards;
    // What its melds have left to win with.
    unsigned row;
    // Bit s is set if a win may lack suit s. Rules with no void suit have only bit 4, which is no suit.
    unsigned voids;
} house_hand;

static inline int house_group_of(int kind) { return (kind >= 9) + (kind >= 18) + (kind >= 27); }

static inline int house_min(int a, int b) { return a < b ? a : b; }

static inline unsigned house_voids(int suit) { return !HOUSE_HAS_VOID ? 16u : suit < 0 ? 7u : 1u << suit; }

// Reads one kind, and then a zero wherever a run must end.
static inline unsigned house_read(unsigned state, int kind, int copies) {
    for (; HOUSE_FIFTH_COPY && copies >= 4; copies -= 4) state = house_transitions[state][4];
    state = house_transitions[state][copies];
    return kind == 8 || kind == 17 || (kind >= 26 && kind < 33) ? house_transitions[state][0] : state;
}

static inline uint32_t house_forms_at(unsigned state) {
    uint32_t forms = 0;
    for (int form = 0; form < HOUSE_FORMS; form++)
        forms |= (uint32_t)(house_accepting[state / 8][form] >> state % 8 & 1) << form;
    return forms;
}

// The walk: the forms in which a hand with no wildcard wins.
static inline uint32_t house_walk(const house_hand *hand) {
    unsigned state = house_starts[hand->row], voids = hand->voids;
    for (int kind = 0; kind < HOUSE_KINDS && state != HOUSE_SINK; kind++) {
        state = house_read(state, kind, hand->held[kind]);
        if (HOUSE_HAS_VOID && hand->held[kind] > 0) voids &= ~(1u << house_group_of(kind));
    }
    return voids != 0 && hand->tiles == hand->size ? house_forms_at(state) : 0;
}

// At `state + share`: the fewest tiles missing so far, with that share still to be filled. `least` is a quick lower
// bound for all the shares of a state.
typedef struct house_layer {
    uint8_t missing[HOUSE_LAYER], least[HOUSE_LAYER];
} house_layer;

// One move, for all the shares of a state side by side, which a compiler turns into vector instructions.
static inline void house_add(uint8_t *to, const uint8_t *from, const uint8_t *bars, uint8_t cost) {
    uint8_t offers[HOUSE_SHARES];
    for (int share = 0; share < HOUSE_SHARES; share++) offers[share] = (uint8_t)((from[share] + cost) | bars[share]);
    for (int share = 0; share < HOUSE_SHARES; share++)
        to[share] = offers[share] < to[share] ? offers[share] : to[share];
}

// The outer loop that searches: the tiles that the hand lacks for a target, or more than `most`. `marks` may be null.
// Otherwise it has two layers, and marks[0] ends as the kinds of which some nearest win has more copies than the hand.
static inline int house_run(const house_hand *hand, unsigned index, int lacked, int most, uint64_t *marks) {
    const house_target *target = &house_targets[index];
    // Each held tile that a win leaves out is one more that it lacks.
    const int most_left_out = most + hand->tiles - hand->wildcards - hand->size;
    house_layer layers[2];
    for (int at = 0; at < HOUSE_LAYER; at++) layers[0].missing[at] = layers[0].least[at] = HOUSE_FAR;
    layers[0].missing[target->share] = layers[0].least[0] = 0;
    if (marks) marks[target->share] = 0;

    int lowest = 0;
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        const int side = kind & 1, held = hand->held[kind], fixed = house_fixed[index][kind];
        const house_layer *last = &layers[side];
        house_layer *next = &layers[!side];
        int cap = house_min(target->copies, HOUSE_FIFTH_COPY ? hand->size : 4 - hand->called[kind]);
        if (!house_in_play[kind] || house_group_of(kind) == lacked) cap = 0;
        cap = house_min(cap, held + most - lowest), lowest = HOUSE_FAR;
        for (int at = 0; at < HOUSE_LAYER; at++) next->missing[at] = next->least[at] = HOUSE_FAR;

        const house_move *move = &house_moves[house_first_moves[target->machine][kind]];
        for (; move->copies + fixed <= cap; move++) {
            const int copies = move->copies + fixed, cost = copies > held ? copies - held : 0;
            const int least = last->least[move->from] + cost, from = move->from + move->share;
            if (least > most || copies + most_left_out < held) continue;
            for (int share = 0; marks && share < HOUSE_SHARES; share++) {
                const int offer = last->missing[from + share] + cost, best = next->missing[move->to + share];
                if (offer > best || offer > most || house_bars[move->bars][share] != 0) continue;
                uint64_t *kinds = &marks[!side * HOUSE_LAYER + move->to + share];
                const uint64_t offered = marks[side * HOUSE_LAYER + from + share] | (uint64_t)(cost > 0) << kind;
                *kinds = offer < best ? offered : *kinds | offered;
            }
            house_add(&next->missing[move->to], &last->missing[from], house_bars[move->bars], (uint8_t)cost);
            next->least[move->to] = (uint8_t)house_min(next->least[move->to], least);
            lowest = house_min(lowest, least);
        }
        if (lowest == HOUSE_FAR) return HOUSE_FAR;
    }
    return layers[0].missing[0];
}

// The nearest wins among those that lack at most `most` tiles.
typedef struct house_nearest {
    int missing;
    uint32_t forms;
    uint64_t kinds;
} house_nearest;

static inline void house_search(house_nearest *nearest, const house_hand *hand, int most, uint64_t *marks) {
    nearest->missing = HOUSE_FAR, nearest->forms = 0, nearest->kinds = 0;
    for (uint32_t at = house_first_targets[hand->row]; at < house_first_targets[hand->row + 1]; at++) {
        const unsigned index = house_targets_of_rows[at];
        for (int lacked = 0; lacked <= 4 && house_targets[index].size == hand->size; lacked++) {
            const int missing = hand->voids >> lacked & 1 ? house_run(hand, index, lacked, most, marks) : HOUSE_FAR;
            if (missing > most) continue;
            if (missing < nearest->missing) nearest->forms = 0, nearest->kinds = 0;
            nearest->missing = most = missing;
            nearest->forms |= (uint32_t)1 << house_targets[index].form;
            if (marks) nearest->kinds |= marks[0];
        }
    }
}

// Returns 0 if no hand may have this meld.
static inline int house_add_meld(house_hand *hand, const house_meld *meld) {
    const int a = meld->kinds[0], b = meld->kinds[1], c = meld->kinds[2];
    const int first = house_min(a, house_min(b, c)), last = -house_min(-a, house_min(-b, -c));
    if (last >= HOUSE_KINDS || meld->sort > HOUSE_CONCEALED_QUAD || (meld->sort != HOUSE_THREE && first != last))
        return 0;
    for (int tile = 0; tile < (meld->sort == HOUSE_THREE ? 3 : 4); tile++) {
        const int kind = meld->kinds[house_min(tile, 2)];
        hand->called[kind]++;
        hand->voids &= ~(1u << house_group_of(kind));
    }
    for (int at = 0; at < HOUSE_MELD_SHAPES; at++) {
        const uint8_t *shape = house_meld_shapes[at], meld_class = house_meld_classes[at][first];
        const int is_alike = shape[0] == a + b + c - 2 * first - last && shape[1] == last - first;
        if (is_alike && shape[2] == (meld->sort == HOUSE_CONCEALED_QUAD) && meld_class != HOUSE_NONE) {
            hand->row = house_next_rows[hand->row][meld_class];
            return 1;
        }
    }
    return 0;
}

// Returns 0 for bad input.
static inline int house_check(house_hand *hand, const uint8_t *counts, int wildcards, const house_meld *melds,
                              int meld_count, int void_suit) {
    if (!counts || wildcards < 0 || wildcards > HOUSE_WIN_SIZE || void_suit < -1 || void_suit > 2) return 0;
    if (meld_count < 0 || meld_count > HOUSE_WIN_SIZE / 3 || (meld_count > 0 && !melds)) return 0;
    hand->row = house_first_rows[void_suit < 0 ? 3 : void_suit];
    hand->voids = house_voids(void_suit), hand->tiles = hand->wildcards = wildcards;
    for (int kind = 0; kind < HOUSE_KINDS; kind++) hand->called[kind] = 0;
    for (int at = 0; at < meld_count; at++)
        if (!house_add_meld(hand, &melds[at])) return 0;
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        if (counts[kind] + hand->called[kind] > 4 * house_in_play[kind]) return 0;
        hand->held[kind] = house_is_wild[kind] ? 0 : counts[kind];
        hand->wildcards += counts[kind] - hand->held[kind];
        hand->tiles += counts[kind];
    }
    for (hand->size = 2; hand->size < hand->tiles;) hand->size += 3;
    if (hand->tiles < hand->size - 1 || hand->size + 3 * meld_count > HOUSE_WIN_SIZE || hand->voids == 0) return 0;
    if (hand->tiles >= HOUSE_SURE_SIZE) return 1;
    house_nearest nearest;
    house_search(&nearest, hand, hand->size, 0);
    return nearest.missing != HOUSE_FAR;
}

static inline uint32_t house_forms_of(const house_hand *hand) {
    if (hand->wildcards == 0) return house_walk(hand);
    house_nearest nearest;
    house_search(&nearest, hand, hand->wildcards, 0);
    return nearest.forms;
}

static inline int house_shanten_of(const house_hand *hand) {
    house_nearest nearest;
    house_search(&nearest, hand, hand->size, 0);
    return nearest.missing - hand->wildcards - 1;
}

static inline uint64_t house_useful_of(const house_hand *hand, const uint8_t *counts) {
    const int shanten = house_shanten_of(hand);
    if (shanten < 0) return 0;
    uint64_t marks[2 * HOUSE_LAYER];
    house_nearest nearest;
    house_search(&nearest, hand, shanten + hand->wildcards + 1, marks);
    // A wild kind is useful while it has a copy outside the hand.
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        const uint64_t bit = (uint64_t)1 << kind, is_left = counts[kind] + hand->called[kind] < 4;
        if (house_is_wild[kind]) nearest.kinds = (nearest.kinds & ~bit) | is_left << kind;
    }
    return nearest.kinds;
}
// begin count

// The outer loop that counts: the winning deals that draw nothing of the suits `lacked`. A layer is a hash table of
// cells, with more room than any hands can fill. A cell's key is `state << 5 | tiles`, and 0 is free.
static inline uint64_t house_count(const uint8_t *held, const uint8_t *seen, unsigned lacked) {
    static const uint8_t choose[5][5] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    house_key keys[2][HOUSE_CELLS];
    uint64_t ways[2][HOUSE_CELLS], wins = 0;
    for (unsigned at = 0; at < HOUSE_CELLS; at++) keys[0][at] = keys[1][at] = 0;
    keys[0][0] = (house_key)house_starts[0] << 5, ways[0][0] = 1;

    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        const int side = kind & 1, is_drawn = house_in_play[kind] && !(lacked >> house_group_of(kind) & 1);
        const int unseen = is_drawn ? 4 - held[kind] - seen[kind] : 0;
        for (unsigned at = 0; at < HOUSE_CELLS; at++) {
            for (int drawn = 0; drawn <= unseen && keys[side][at] != 0; drawn++) {
                const unsigned state = house_read((unsigned)(keys[side][at] >> 5), kind, held[kind] + drawn);
                const int tiles = (int)(keys[side][at] & 31) + held[kind] + drawn;
                if (state == HOUSE_SINK || tiles > HOUSE_WIN_SIZE) continue;
                const house_key key = (house_key)((house_key)state << 5 | (house_key)tiles);
                uint32_t to = ((uint32_t)(key * UINT32_C(0x9e3779b9)) >> 16) * HOUSE_CELLS >> 16;
                while (keys[!side][to] != 0 && keys[!side][to] != key) to = to + 1 == HOUSE_CELLS ? 0 : to + 1;
                if (keys[!side][to] == 0) keys[!side][to] = key, ways[!side][to] = 0;
                ways[!side][to] += ways[side][at] * choose[unseen][drawn];
            }
            keys[side][at] = 0;
        }
    }
    for (unsigned at = 0; at < HOUSE_CELLS; at++)
        if ((keys[0][at] & 31) == HOUSE_WIN_SIZE && house_forms_at((unsigned)(keys[0][at] >> 5))) wins += ways[0][at];
    return wins;
}

// The ways to fill a hand that has the tiles `held` so that it wins, while the tiles `seen` are out of play.
static inline uint64_t house_winning_deals(const uint8_t held[34], const uint8_t seen[34]) {
    if (!held || !seen) return HOUSE_BAD_COUNT;
    unsigned voids = house_voids(HOUSE_VOID_SUIT);
    int tiles = 0;
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        if (held[kind] + seen[kind] > 4 * house_in_play[kind]) return HOUSE_BAD_COUNT;
        if (held[kind] > 0) voids &= ~(1u << house_group_of(kind));
        tiles += held[kind];
    }
    if (tiles > HOUSE_WIN_SIZE) return HOUSE_BAD_COUNT;
    // By inclusion and exclusion, since a hand may lack several suits.
    uint64_t wins = 0;
    for (unsigned lacked = voids; lacked != 0; lacked = (lacked - 1) & voids) {
        const uint64_t term = house_count(held, seen, lacked);
        wins += lacked == 3 || lacked == 5 || lacked == 6 ? 0 - term : term;
    }
    return wins;
}
// end count

// The forms in which the hand wins: bit i stands for house_form_names[i].
static inline uint32_t house_forms(const uint8_t counts[34], int wildcards, const house_meld *melds, int meld_count) {
    house_hand hand;
    const int is_good = house_check(&hand, counts, wildcards, melds, meld_count, HOUSE_VOID_SUIT);
    return is_good ? house_forms_of(&hand) : HOUSE_BAD_FORMS;
}

// 1 if the hand wins, for some choice of its wildcards, and 0 if not. Compare it with 1: HOUSE_BAD_INPUT is true too.
static inline int house_is_win(const uint8_t counts[34], int wildcards, const house_meld *melds, int meld_count) {
    const uint32_t forms = house_forms(counts, wildcards, melds, meld_count);
    return forms == HOUSE_BAD_FORMS ? HOUSE_BAD_INPUT : forms != 0;
}

// The fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready.
static inline int house_shanten(const uint8_t counts[34], int wildcards, const house_meld *melds, int meld_count) {
    house_hand hand;
    const int is_good = house_check(&hand, counts, wildcards, melds, meld_count, HOUSE_VOID_SUIT);
    return is_good ? house_shanten_of(&hand) : HOUSE_BAD_INPUT;
}

// The kinds of which one more copy lowers the shanten: the waits, if the hand is ready.
static inline uint64_t house_useful(const uint8_t counts[34], int wildcards, const house_meld *melds, int meld_count) {
    house_hand hand;
    const int is_good = house_check(&hand, counts, wildcards, melds, meld_count, HOUSE_VOID_SUIT);
    return is_good ? house_useful_of(&hand, counts) : HOUSE_BAD_KINDS;
}
// begin void

// The same for a player who has declared a void suit: 0 for m, 1 for p, 2 for s, or -1 for none yet.
static inline uint32_t house_forms_lacking(int suit, const uint8_t counts[34], int wildcards, const house_meld *melds,
                                           int meld_count) {
    house_hand hand;
    return house_check(&hand, counts, wildcards, melds, meld_count, suit) ? house_forms_of(&hand) : HOUSE_BAD_FORMS;
}

static inline int house_shanten_lacking(int suit, const uint8_t counts[34], int wildcards, const house_meld *melds,
                                        int meld_count) {
    house_hand hand;
    return house_check(&hand, counts, wildcards, melds, meld_count, suit) ? house_shanten_of(&hand) : HOUSE_BAD_INPUT;
}

static inline uint64_t house_useful_lacking(int suit, const uint8_t counts[34], int wildcards, const house_meld *melds,
                                            int meld_count) {
    house_hand hand;
    const int is_good = house_check(&hand, counts, wildcards, melds, meld_count, suit);
    return is_good ? house_useful_of(&hand, counts) : HOUSE_BAD_KINDS;
}
// end void

#endif
