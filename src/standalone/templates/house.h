// A hand is 34 counts of concealed tiles, in the order 1-9m, 1-9p, 1-9s, 1-7z, with a number of wildcards and a list
// of melds. It has 3n + 1 or 3n + 2 concealed tiles, wildcards among them. Melds that it is short of are taken as
// called, tiles unknown. A set of kinds has bit k for kind k.
//
// Bad input is never a win: it gives no form, no kind, no split, no deal, and HOUSE_BAD_SHANTEN. house_check says what
// is wrong. The questions are at the end of the file.
//
// C99 or C++11. It needs no heap and no C library, keeps no state, and may be called from many threads.

#ifndef HOUSE_H
#define HOUSE_H

#include <stdint.h>

// begin tables
// clang-format off
// The tiles in a win.
#define HOUSE_WIN_SIZE 2

// How many forms win.
#define HOUSE_FORM_COUNT 1

// A bit for each form.
#define HOUSE_ALL_FORMS 1

// The name of each form.
static const char *const house_form_names[] = { "pair" };

// The kinds in play.
#define HOUSE_IN_PLAY UINT64_C(0x3ffffffff)

// The wild kinds, unless a room names others.
#define HOUSE_USUAL_WILD UINT64_C(0x0)

// The declared void suit, unless a room names another.
#define HOUSE_USUAL_VOID 0

// Whether a win must lack a suit.
#define HOUSE_HAS_VOID 0

// Whether a win may have more than four copies of a kind.
#define HOUSE_HAS_FIFTH_COPY 0

// With every form on, a hand of so many concealed tiles or more has some win to aim for.
#define HOUSE_SURE_SIZE 1

// How many shapes a meld may have.
#define HOUSE_MELD_SHAPE_COUNT 3

// The most states of a machine at one kind.
#define HOUSE_MOST_STATES 1

// The most numbers in a layer of the slow walk.
#define HOUSE_LAYER_SIZE 2

// How many groups the parts take.
#define HOUSE_GROUP_COUNT 34

// The cells in a layer of the count: more than any hands can fill.
#define HOUSE_CELL_COUNT 3

// The state in which a whole hand starts.
#define HOUSE_DEAL_START 1

// By kind: the copies in play.
static const uint8_t house_copies_in_play[34] = {
    4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
};

// By concealed tiles: those of the wins that such a hand aims for, or 0 if no hand has so many.
static const uint8_t house_win_sizes[3] = {
    0, 2, 2,
};

// By shape: how far a meld's second and third tiles lie from its first, and 1 if it is concealed.
static const uint8_t house_meld_shapes[3][3] = {
    {0, 0, 0}, {1, 2, 0}, {0, 0, 1},
};

// By shape and first kind: the meld's class, or 255 if no hand may have it.
static const uint8_t house_meld_classes[3][34] = {
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    {0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255},
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
};

// A row is what is known once the melds have been read. By declared void suit: the row for no melds.
static const uint8_t house_first_rows[4] = {
    0, 0, 0, 0,
};

// By row and class: the row after one more meld.
static const uint8_t house_next_rows[2][1] = {
    {1}, {1},
};

// Where each part of the next list begins, and where the last one ends.
static const uint8_t house_row_goal_starts[3] = {
    0, 1, 1,
};

// The goals of each row. A goal is one way to win, as what the three suits and the honours must supply.
static const uint8_t house_row_goals[1] = {
    0,
};

// By goal: its form.
static const uint8_t house_goal_forms[1] = {
    0,
};

// By goal: its concealed tiles.
static const uint8_t house_goal_sizes[1] = {
    2,
};

// By goal: the suit that it lacks.
static const uint8_t house_goal_voids[1] = {
    0,
};

// By goal: what the shares of the groups must add up to.
static const uint8_t house_goal_shares[1] = {
    1,
};

// By goal: the row of bars with the shares that one half may take.
static const uint8_t house_goal_bars[1] = {
    0,
};

// By goal and group: the state in which its walk starts.
static const uint8_t house_goal_starts[1][4] = {
    {3, 3, 3, 4},
};

// The next state, by state and by copies read. A group ends in a class: one of the first states.
static const uint8_t house_transitions[28][5] = {
    {0, 0, 0, 0, 0}, {1, 1, 1, 1, 1}, {2, 2, 2, 2, 2}, {5, 6, 7, 7, 7}, {8, 9, 10, 10, 10}, {4, 11, 12, 12, 12},
    {11, 11, 12, 12, 12}, {12, 12, 12, 12, 12}, {13, 14, 15, 15, 15}, {14, 14, 15, 15, 15}, {15, 15, 15, 15, 15},
    {9, 9, 10, 10, 10}, {10, 10, 10, 10, 10}, {16, 17, 18, 18, 18}, {17, 17, 18, 18, 18}, {18, 18, 18, 18, 18},
    {19, 20, 21, 21, 21}, {20, 20, 21, 21, 21}, {21, 21, 21, 21, 21}, {22, 23, 24, 24, 24}, {23, 23, 24, 24, 24},
    {24, 24, 24, 24, 24}, {25, 26, 27, 27, 27}, {26, 26, 27, 27, 27}, {27, 27, 27, 27, 27}, {0, 1, 2, 2, 2},
    {1, 1, 2, 2, 2}, {2, 2, 2, 2, 2},
};

// By class: the fewest tiles that its group lacks, if a win leaves out none of that group.
static const uint8_t house_class_needs[3] = {
    0, 1, 0,
};

// By class: where its row of merges begins.
static const uint8_t house_merge_rows[3] = {
    0, 3, 6,
};

// By one class's row and another class: the half that the two make together.
static const uint8_t house_merges[9] = {
    0, 1, 2, 1, 1, 2, 2, 2, 2,
};

// By half and share: the tiles that it lacks to supply that share, or 255.
static const uint8_t house_halves[3][16] = {
    {0, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
    {0, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
    {0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
};

// Where each part of the next list begins, and where the last one ends.
static const uint8_t house_row_target_starts[3] = {
    0, 1, 1,
};

// The targets of each row. A target is one way to win, such as "two more melds and a pair".
static const uint8_t house_row_targets[1] = {
    0,
};

// By target: its form.
static const uint8_t house_target_forms[1] = {
    0,
};

// By target: its concealed tiles.
static const uint8_t house_target_sizes[1] = {
    2,
};

// By target: the most copies of one kind.
static const uint8_t house_target_copies[1] = {
    17,
};

// By target: the places that its machine must fill.
static const uint8_t house_target_shares[1] = {
    1,
};

// By target: its machine.
static const uint8_t house_target_machines[1] = {
    0,
};

// By target: its row in the next list.
static const uint8_t house_target_fixed[1] = {
    0,
};

// By row and kind: the copies that all such wins have. The machine spells the rest.
static const uint8_t house_fixed_copies[1][34] = {
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
};

// By machine and kind: where its moves begin.
static const uint8_t house_first_moves[1][34] = {
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
};

// By move: the copies that it spells. The fewest come first, and 255 ends a kind's moves.
static const uint8_t house_move_copies[3] = {
    0, 2, 255,
};

// By move: the state that it leaves. A state is the tiles that begun groups still owe.
static const uint8_t house_move_from[3] = {
    0, 0, 0,
};

// By move: the state that it leads to.
static const uint8_t house_move_to[3] = {
    0, 0, 0,
};

// By move: the share that its new groups take.
static const uint8_t house_move_shares[3] = {
    0, 1, 0,
};

// By move: the row of bars with the shares that it may leave.
static const uint8_t house_move_bars[3] = {
    0, 1, 0,
};

// Rows with a number for each share: 0 if it is allowed, and 255 if it would overfill a part.
static const uint8_t house_bar_rows[2][16] = {
    {0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
    {0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
};

// Where each part of the next list begins, and where the last one ends.
static const uint8_t house_target_slot_starts[2] = {
    0, 1,
};

// The slots of each target, as the part that each belongs to. One group fills a slot.
static const uint8_t house_slot_parts[1] = {
    0,
};

// By slot: the place of its group in a split.
static const uint8_t house_slot_places[1] = {
    0,
};

// Where each part of the next list begins, and where the last one ends.
static const uint8_t house_part_group_starts[2] = {
    0, 34,
};

// The groups that each part takes, lowest first.
static const uint8_t house_part_groups[34] = {
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
    30, 31, 32, 33,
};

// Where each part of the next list begins, and where the last one ends.
static const uint8_t house_group_tile_starts[35] = {
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56,
    58, 60, 62, 64, 66, 68,
};

// The kinds of each group. Pairs come first, then triplets from the highest down, then the rest.
static const uint8_t house_group_tiles[68] = {
    0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15, 16,
    16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30,
    30, 31, 31, 32, 32, 33, 33,
};

// Reads a whole hand: the next state, by state and by copies. No input leaves state 0.
static const uint8_t house_deal_transitions[3][5] = {
    {0, 0, 0, 0, 0}, {1, 0, 2, 0, 0}, {2, 0, 0, 0, 0},
};

// By state: a bit for each form that wins there.
static const uint8_t house_deal_forms[3] = {
    0, 0, 1,
};

// By kind: 1 if a run must end after it. The count then reads a 0.
static const uint8_t house_deal_gaps[34] = {
    0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0,
};
// clang-format on
// end tables

// Above any real shanten.
#define HOUSE_BAD_SHANTEN 127

typedef enum house_fault {
    HOUSE_OK,
    HOUSE_NULL_POINTER,
    HOUSE_BAD_ROOM,
    HOUSE_BAD_COPIES,
    HOUSE_BAD_SIZE,
    HOUSE_BAD_MELD,
    HOUSE_NO_WIN_LEFT
} house_fault;

enum { HOUSE_THREE, HOUSE_QUAD, HOUSE_CONCEALED_QUAD };

// The run 123m is {{0, 1, 2}, HOUSE_THREE}, and the quad 1111z is {{27, 27, 27}, HOUSE_QUAD}.
typedef struct house_meld {
    uint8_t kinds[3];
    uint8_t sort;
} house_meld;

enum { HOUSE_NO_SUIT, HOUSE_MAN, HOUSE_PIN, HOUSE_SOU };

// What changes from table to table, or from deal to deal. Start from a copy of house_usual_room.
typedef struct house_room {
    // The kinds whose concealed tiles are wildcards.
    uint64_t wild;
    // Bit i is set if house_form_names[i] wins.
    uint32_t forms;
    // The suit that the player has declared void, under rules that have one.
    int void_suit;
} house_room;

// The room that the rules describe.
static const house_room house_usual_room = {HOUSE_USUAL_WILD, HOUSE_ALL_FORMS, HOUSE_USUAL_VOID};

// One way to read the concealed tiles of a win.
typedef struct house_split {
    // An index into house_form_names.
    uint8_t form;
    // The kinds of its groups stand end to end in `tiles`.
    uint8_t group_count, group_sizes[HOUSE_WIN_SIZE], tiles[HOUSE_WIN_SIZE];
    // What the wildcards stand for, lowest first. These are among the tiles.
    uint8_t wildcard_count, wildcards[HOUSE_WIN_SIZE];
} house_split;

// ---- A checked hand ----

enum { HOUSE_KINDS = 34, HOUSE_RANKS = 9, HOUSE_FAR = 64, HOUSE_NONE = 255 };

typedef struct house_hand {
    // Without its wild tiles, and with two zeros after the honours.
    uint8_t held[4 * HOUSE_RANKS];
    // The copies of each kind that are not in its melds.
    uint8_t outside_melds[HOUSE_KINDS];
    // As they were given, wild tiles and all.
    const uint8_t *counts;
    uint64_t wild;
    uint32_t forms;
    // The sum of `held`, its wildcards, and the concealed tiles of the wins that it aims for.
    int tiles, wildcards, size;
    // Whether its melds use up copies that a win could have.
    int has_caps;
    // A win may add tiles only from this kind on.
    int first_to_add;
    // What its melds have left to win with.
    unsigned row;
    // Bit s is set if a win may lack suit s. Rules with no void suit have only the bit of HOUSE_NO_SUIT.
    unsigned voids;
} house_hand;

static inline int house_min(int a, int b) { return a < b ? a : b; }

static inline uint64_t house_bit(int kind) { return (uint64_t)1 << kind; }

// The honours are suit 4. There is no division, which a microcontroller would link a routine for.
static inline int house_suit_of(int kind) { return 1 + (kind >= 9) + (kind >= 18) + (kind >= 27); }

// The most concealed copies that a win can have.
static inline int house_cap(const house_hand *hand, int kind) {
    if (kind < hand->first_to_add) return hand->held[kind];
    return HOUSE_HAS_FIFTH_COPY && house_copies_in_play[kind] > 0 ? hand->size : hand->outside_melds[kind];
}

static inline void house_change(house_hand *hand, int kind, int copies) {
    hand->held[kind] = (uint8_t)(hand->held[kind] + copies);
    hand->tiles += copies;
}

// begin walk
// ---- The walk by groups ----
//
// Each suit, and the honours, walks to a class, which stands for what that group lacks for each share of a win. A
// look-up merges two classes into a half, and the halves divide the win in the cheapest way. It does not know that
// melds use up copies, so its answer is a lower bound.

static inline int house_is_open_goal(const house_hand *hand, unsigned goal) {
    const int is_on = hand->forms >> house_goal_forms[goal] & 1, may_lack = hand->voids >> house_goal_voids[goal] & 1;
    return house_goal_sizes[goal] == hand->size && is_on && may_lack;
}

static inline unsigned house_class(const house_hand *hand, unsigned goal, int group) {
    const uint8_t *counts = &hand->held[HOUSE_RANKS * group];
    unsigned state = house_goal_starts[goal][group];
    for (int rank = 0; rank < HOUSE_RANKS; rank += 3) {
        state = house_transitions[state][counts[rank]];
        state = house_transitions[state][counts[rank + 1]];
        state = house_transitions[state][counts[rank + 2]];
    }
    return state;
}

static inline int house_join(unsigned goal, const unsigned classes[4]) {
    const uint8_t *first = house_halves[house_merges[house_merge_rows[classes[0]] + classes[1]]];
    const uint8_t *second = house_halves[house_merges[house_merge_rows[classes[2]] + classes[3]]];
    const uint8_t *bars = house_bar_rows[house_goal_bars[goal]];
    const int whole = house_goal_shares[goal];
    int missing = HOUSE_FAR;
    for (int share = 0; share <= whole; share++)
        missing = house_min(missing, first[share] + second[whole - share] + bars[share]);
    return missing;
}

// If a win must use every tile, the groups cannot lend each other any, and their needs bound what it lacks.
static inline int house_most_needs(const house_hand *hand, int step, int most) {
    return hand->tiles + step + most == hand->size ? most : 4 * HOUSE_NONE;
}

// The tiles that the hand lacks for one goal, or any number above `most`. It fills `classes` if that is not above.
static inline int house_walk_goal(const house_hand *hand, unsigned goal, int most, unsigned classes[4]) {
    const int most_needs = house_most_needs(hand, 0, most);
    int needs = 0;
    for (int group = 0; group < 4; group++) {
        classes[group] = house_class(hand, goal, group);
        needs += house_class_needs[classes[group]];
        if (needs > most_needs) return HOUSE_FAR;
    }
    return house_join(goal, classes);
}

static inline int house_walk(const house_hand *hand, int most) {
    const uint32_t end = house_row_goal_starts[hand->row + 1];
    unsigned classes[4];
    int missing = HOUSE_FAR;
    for (uint32_t at = house_row_goal_starts[hand->row]; at < end && hand->tiles + missing > hand->size; at++)
        if (house_is_open_goal(hand, house_row_goals[at]))
            missing = house_min(missing, house_walk_goal(hand, house_row_goals[at], most, classes));
    return missing;
}

// Whether some win that lacks just `missing` tiles has a copy that the melds have used up. A win has some tiles
// exactly if adding them brings the hand as many steps closer.
static inline int house_is_at_risk(house_hand *hand, int missing) {
    int is_at_risk = 0;
    for (int kind = 0; hand->has_caps && kind < HOUSE_KINDS && !is_at_risk; kind++) {
        const int added = hand->outside_melds[kind] - hand->held[kind] + 1;
        if (hand->outside_melds[kind] == house_copies_in_play[kind] || added > missing) continue;
        house_change(hand, kind, added);
        is_at_risk = house_walk(hand, missing - added) == missing - added;
        house_change(hand, kind, -added);
    }
    return is_at_risk;
}

// Those of `kinds` that the walk finds within `most` after a change of `step` copies. Only their group is walked again.
// The table cannot read a fifth copy, so such a kind stays.
static inline uint64_t house_walk_changes(house_hand *hand, uint64_t kinds, int step, int most) {
    const int farthest = step > 0 ? most + 1 : most, most_needs = house_most_needs(hand, step, most);
    uint64_t found = 0;
    for (uint32_t at = house_row_goal_starts[hand->row]; at < house_row_goal_starts[hand->row + 1]; at++) {
        const unsigned goal = house_row_goals[at];
        unsigned classes[4];
        if (!house_is_open_goal(hand, goal) || house_walk_goal(hand, goal, farthest, classes) > farthest) continue;
        int needs = 0;
        for (int group = 0; group < 4; group++) needs += house_class_needs[classes[group]];
        for (int group = 0; group < 4; group++) {
            const unsigned unchanged = classes[group];
            const int own_needs = most_needs - (needs - house_class_needs[unchanged]);
            for (int kind = HOUSE_RANKS * group; own_needs >= 0 && kind < HOUSE_RANKS * (group + 1); kind++) {
                if (!(kinds >> kind & 1)) continue;
                house_change(hand, kind, step);
                const int is_fifth = hand->held[kind] > 4;
                if (!is_fifth) classes[group] = house_class(hand, goal, group);
                house_change(hand, kind, -step);
                if (is_fifth || (house_class_needs[classes[group]] <= own_needs && house_join(goal, classes) <= most))
                    found |= house_bit(kind);
            }
            classes[group] = unchanged;
        }
    }
    return found;
}
// end walk

// ---- The slow walk ----
//
// A machine spells the wins of a target kind by kind, in every way at once. It knows that melds use up copies.

// By state and by the share that is still to be filled, the fewest tiles missing so far. `least` is a lower bound for
// all the shares of a state, and HOUSE_FAR where no move has come yet.
typedef struct house_layer {
    uint8_t missing[HOUSE_LAYER_SIZE], least[HOUSE_MOST_STATES];
} house_layer;

static inline void house_clear(house_layer *layer) {
    for (int state = 0; state < HOUSE_MOST_STATES; state++) layer->least[state] = HOUSE_FAR;
}

static inline void house_reach(house_layer *layer, int state, int shares, int least) {
    if (layer->least[state] == HOUSE_FAR)
        for (int share = 0; share < shares; share++) layer->missing[state * shares + share] = HOUSE_FAR;
    layer->least[state] = (uint8_t)house_min(layer->least[state], least);
}

static inline void house_move(const house_layer *last, house_layer *next, uint32_t move, int shares, int cost) {
    const uint8_t *bars = house_bar_rows[house_move_bars[move]];
    const int taken = house_move_shares[move], from = house_move_from[move] * shares + taken;
    uint8_t *to = &next->missing[house_move_to[move] * shares];
    for (int left = 0; left + taken < shares; left++)
        to[left] = (uint8_t)house_min(to[left], last->missing[from + left] + cost + bars[left]);
}

// The tiles that the hand lacks for a target without the suit `lacked`, or any number above `most`.
static inline int house_spell(const house_hand *hand, unsigned target, int lacked, int most) {
    // Each held tile that a win leaves out is one more that it lacks.
    const int most_left_out = most + hand->tiles - hand->size, shares = house_target_shares[target] + 1;
    house_layer layers[2];
    house_clear(&layers[0]);
    house_reach(&layers[0], 0, shares, 0);
    layers[0].missing[shares - 1] = 0;

    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        const house_layer *last = &layers[kind & 1];
        house_layer *next = &layers[!(kind & 1)];
        const int held = hand->held[kind], fixed = house_fixed_copies[house_target_fixed[target]][kind];
        const int usable = house_suit_of(kind) == lacked ? 0 : house_target_copies[target];
        const int cap = house_min(usable, house_cap(hand, kind));
        int is_alive = 0;
        house_clear(next);
        uint32_t move = house_first_moves[house_target_machines[target]][kind];
        for (; house_move_copies[move] + fixed <= cap; move++) {
            const int copies = house_move_copies[move] + fixed, cost = copies > held ? copies - held : 0;
            const int least = last->least[house_move_from[move]] + cost;
            if (least > most || copies + most_left_out < held) continue;
            house_reach(next, house_move_to[move], shares, least);
            house_move(last, next, move, shares, cost);
            is_alive = 1;
        }
        if (!is_alive) return HOUSE_FAR;
    }
    return layers[0].missing[0];
}

// The same for any suit that a win may lack. A target that the hand cannot have is far.
static inline int house_walk_target(const house_hand *hand, unsigned target, int most) {
    int missing = HOUSE_FAR;
    if (house_target_sizes[target] != hand->size || !(hand->forms >> house_target_forms[target] & 1)) return missing;
    for (int lacked = HOUSE_NO_SUIT; lacked <= HOUSE_SOU; lacked++) {
        const int found = hand->voids >> lacked & 1 ? house_spell(hand, target, lacked, most) : HOUSE_FAR;
        if (found <= most) missing = most = found;
    }
    return missing;
}

static inline int house_slow_walk(const house_hand *hand, int most) {
    int missing = HOUSE_FAR;
    for (uint32_t at = house_row_target_starts[hand->row]; at < house_row_target_starts[hand->row + 1]; at++)
        missing = house_min(missing, house_walk_target(hand, house_row_targets[at], house_min(most, missing - 1)));
    return missing;
}

// ---- The nearest wins ----

// The tiles that the hand lacks, wildcards aside, or any number above `most`.
static inline int house_missing(house_hand *hand, int most) {
    // begin walk
    const int missing = house_walk(hand, most);
    if (missing > most || !house_is_at_risk(hand, missing)) return missing;
    // end walk
    return house_slow_walk(hand, most);
}

// The kinds of which `step` more copies, 1 or -1, leave the hand lacking at most `most` tiles. No wild kind is one.
static inline uint64_t house_kinds_within(house_hand *hand, int step, int most) {
    uint64_t kinds = 0;
    int is_sure = 0;
    for (int kind = 0; kind < HOUSE_KINDS; kind++)
        kinds |= (uint64_t)(step > 0 ? hand->held[kind] < house_cap(hand, kind) : hand->held[kind] > 0) << kind;
    kinds &= ~hand->wild;
    // begin walk
    kinds = house_walk_changes(hand, kinds, step, most);
    is_sure = !hand->has_caps;
    // end walk
    for (int kind = 0; kinds >> kind != 0; kind++) {
        const int is_fifth = hand->held[kind] + step > 4;
        if (!(kinds >> kind & 1) || (is_sure && !is_fifth)) continue;
        house_change(hand, kind, step);
        if ((is_fifth ? house_slow_walk(hand, most) : house_missing(hand, most)) > most) kinds &= ~house_bit(kind);
        house_change(hand, kind, -step);
    }
    return kinds;
}

static inline int house_wins(house_hand *hand) {
    return hand->tiles + hand->wildcards == hand->size && house_missing(hand, hand->wildcards) == hand->wildcards;
}

// For a hand that has not won. A wild kind is useful while it has a copy outside the hand.
static inline uint64_t house_useful_at(house_hand *hand, int missing) {
    uint64_t kinds = house_kinds_within(hand, 1, missing - 1);
    for (int kind = 0; hand->wild >> kind != 0; kind++)
        if (hand->counts[kind] < hand->outside_melds[kind]) kinds |= hand->wild & house_bit(kind);
    return kinds;
}

// ---- Checking input ----

static inline house_fault house_read_room(house_hand *hand, const house_room *room) {
    if (!room) return HOUSE_NULL_POINTER;
    const int last_suit = HOUSE_HAS_VOID ? HOUSE_SOU : HOUSE_NO_SUIT;
    if (room->wild & ~HOUSE_IN_PLAY || room->forms == 0 || room->forms > HOUSE_ALL_FORMS) return HOUSE_BAD_ROOM;
    if (room->void_suit < HOUSE_NO_SUIT || room->void_suit > last_suit) return HOUSE_BAD_ROOM;
    hand->wild = room->wild;
    hand->forms = room->forms;
    hand->row = house_first_rows[room->void_suit];
    // A player who has declared no suit may lack any of the three.
    hand->voids = HOUSE_HAS_VOID && room->void_suit == HOUSE_NO_SUIT ? 0xeu : 1u << room->void_suit;
    return HOUSE_OK;
}

static inline house_fault house_read_meld(house_hand *hand, const house_meld *meld) {
    const int a = meld->kinds[0], b = meld->kinds[1], c = meld->kinds[2], is_quad = meld->sort != HOUSE_THREE;
    const int first = house_min(a, house_min(b, c)), last = -house_min(-a, house_min(-b, -c));
    if (last >= HOUSE_KINDS || meld->sort > HOUSE_CONCEALED_QUAD || (is_quad && first != last)) return HOUSE_BAD_MELD;
    for (int tile = 0; tile < 3 + is_quad; tile++) {
        const int kind = meld->kinds[house_min(tile, 2)];
        if (hand->outside_melds[kind] == 0) return HOUSE_BAD_COPIES;
        hand->outside_melds[kind]--;
        hand->voids &= ~(1u << house_suit_of(kind));
    }
    const int middle = a + b + c - first - last;
    for (int at = 0; at < HOUSE_MELD_SHAPE_COUNT; at++) {
        const uint8_t *shape = house_meld_shapes[at], meld_class = house_meld_classes[at][first];
        const int is_alike = shape[0] == middle - first && shape[1] == last - first;
        if (is_alike && shape[2] == (meld->sort == HOUSE_CONCEALED_QUAD) && meld_class != HOUSE_NONE) {
            hand->row = house_next_rows[hand->row][meld_class];
            return HOUSE_OK;
        }
    }
    return HOUSE_BAD_MELD;
}

// Takes the counts of some kinds, and says whether any is too high. The copy tells a compiler that it may use vectors.
static inline int house_read_kinds(house_hand *hand, const uint8_t *counts, int first, int length) {
    uint8_t copy[16], excess = 0, tiles = 0;
    for (int at = 0; at < length; at++) copy[at] = counts[first + at];
    for (int at = 0; at < length; at++) {
        hand->held[first + at] = copy[at];
        excess = (uint8_t)(excess | (copy[at] > hand->outside_melds[first + at]));
        tiles = (uint8_t)(tiles + copy[at]);
    }
    hand->tiles += tiles;
    return excess;
}

static inline house_fault house_read_counts(house_hand *hand, const uint8_t *counts) {
    hand->counts = counts;
    hand->tiles = hand->held[HOUSE_KINDS] = hand->held[HOUSE_KINDS + 1] = 0;
    if (house_read_kinds(hand, counts, 0, 16) || house_read_kinds(hand, counts, 16, 16)) return HOUSE_BAD_COPIES;
    if (house_read_kinds(hand, counts, 32, 2)) return HOUSE_BAD_COPIES;
    // It skips eight kinds at once where none of them is wild.
    for (int kind = 0; hand->wild >> kind != 0; kind += hand->wild >> kind & 0xff ? 1 : 8) {
        if (!(hand->wild >> kind & 1)) continue;
        hand->wildcards += counts[kind];
        house_change(hand, kind, -counts[kind]);
    }
    return HOUSE_OK;
}

static inline house_fault house_read(house_hand *hand, const house_room *room, const uint8_t *counts, int wildcards,
                                     const house_meld *melds, int meld_count) {
    if (!counts || (meld_count > 0 && !melds)) return HOUSE_NULL_POINTER;
    if (wildcards < 0 || wildcards > HOUSE_WIN_SIZE || meld_count < 0 || meld_count > HOUSE_WIN_SIZE / 3)
        return HOUSE_BAD_SIZE;
    hand->wildcards = wildcards;
    hand->has_caps = meld_count > 0 && !HOUSE_HAS_FIFTH_COPY;
    hand->first_to_add = 0;
    for (int kind = 0; kind < HOUSE_KINDS; kind++) hand->outside_melds[kind] = house_copies_in_play[kind];
    house_fault fault = house_read_room(hand, room);
    for (int at = 0; at < meld_count && !fault; at++) fault = house_read_meld(hand, &melds[at]);
    if (!fault) fault = house_read_counts(hand, counts);
    if (fault) return fault;

    const int tiles = hand->tiles + hand->wildcards;
    if (tiles + 3 * meld_count > HOUSE_WIN_SIZE || house_win_sizes[tiles] == 0) return HOUSE_BAD_SIZE;
    hand->size = house_win_sizes[tiles];
    if (hand->voids != 0 && tiles >= HOUSE_SURE_SIZE && hand->forms == HOUSE_ALL_FORMS) return HOUSE_OK;
    return house_missing(hand, hand->size) <= hand->size ? HOUSE_OK : HOUSE_NO_WIN_LEFT;
}

// Fills `live` with the copies that are neither the hand's nor seen.
static inline house_fault house_read_seen(const house_hand *hand, const uint8_t *seen, uint8_t *live) {
    if (!seen) return HOUSE_NULL_POINTER;
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        if (hand->counts[kind] + seen[kind] > hand->outside_melds[kind]) return HOUSE_BAD_COPIES;
        live[kind] = (uint8_t)(hand->outside_melds[kind] - hand->counts[kind] - seen[kind]);
    }
    return HOUSE_OK;
}

// ---- The best discard ----

// A held tile is worth this much to a group, and one that is missing is worth its live copies.
enum { HOUSE_HELD = 16 };

// How easily the wall completes a group. One that lacks more than three tiles counts for nothing.
static inline uint32_t house_ease(const house_hand *hand, const uint8_t *live, unsigned group) {
    const uint32_t first = house_group_tile_starts[group];
    uint32_t ease = (uint32_t)HOUSE_HELD * HOUSE_HELD * HOUSE_HELD;
    int copy = 0, missing = 0;
    for (uint32_t at = first; at < house_group_tile_starts[group + 1]; at++) {
        const int kind = house_group_tiles[at];
        copy = at > first && house_group_tiles[at - 1] == kind ? copy + 1 : 0;
        if (copy < hand->counts[kind]) continue;
        const int copies_left = live[kind] + hand->counts[kind] - copy;
        if (++missing > 3 || copies_left <= 0) return 0;
        ease = ease / HOUSE_HELD * (uint32_t)copies_left;
    }
    return ease;
}

// For each kind, the ease of all the groups that it could be in.
static inline void house_connect(const house_hand *hand, const uint8_t *live, uint32_t *connections) {
    uint8_t is_open[HOUSE_GROUP_COUNT];
    for (unsigned group = 0; group < HOUSE_GROUP_COUNT; group++) is_open[group] = 0;
    for (uint32_t at = house_row_target_starts[hand->row]; at < house_row_target_starts[hand->row + 1]; at++) {
        const unsigned target = house_row_targets[at];
        if (house_target_sizes[target] != hand->size || !(hand->forms >> house_target_forms[target] & 1)) continue;
        for (uint32_t slot = house_target_slot_starts[target]; slot < house_target_slot_starts[target + 1]; slot++) {
            const unsigned part = house_slot_parts[slot];
            for (uint32_t entry = house_part_group_starts[part]; entry < house_part_group_starts[part + 1]; entry++)
                is_open[house_part_groups[entry]] = 1;
        }
    }
    for (int kind = 0; kind < HOUSE_KINDS; kind++) connections[kind] = 0;
    for (unsigned group = 0; group < HOUSE_GROUP_COUNT; group++) {
        const uint32_t first = house_group_tile_starts[group], end = house_group_tile_starts[group + 1];
        const uint32_t ease = is_open[group] && end - first > 1 ? house_ease(hand, live, group) : 0;
        for (uint32_t at = first; at < end; at++)
            if (at == first || house_group_tiles[at - 1] != house_group_tiles[at])
                connections[house_group_tiles[at]] += ease;
    }
}

// Of the discards that leave the hand nearest: the most live useful tiles, then the void suit or the least connected.
static inline int house_choose_discard(house_hand *hand, const uint8_t *live, int void_suit) {
    int missing = house_missing(hand, hand->size), best = -1, best_live = -1;
    if (missing == hand->wildcards) missing++;
    const uint64_t kinds = house_kinds_within(hand, -1, missing);
    uint32_t connections[HOUSE_KINDS], best_rank = 0;
    house_connect(hand, live, connections);
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        if (!(kinds >> kind & 1)) continue;
        house_change(hand, kind, -1);
        const uint64_t useful = house_useful_at(hand, missing);
        house_change(hand, kind, 1);
        int copies = 0;
        for (int other = 0; other < HOUSE_KINDS; other++) copies += useful >> other & 1 ? live[other] : 0;
        const uint32_t rank = house_suit_of(kind) == void_suit ? 0 : 1 + connections[kind];
        if (copies > best_live || (copies == best_live && rank < best_rank)) {
            best = kind;
            best_live = copies;
            best_rank = rank;
        }
    }
    return best;
}

// ---- Splits ----

// One way to fill the slots of a target, and how often it takes each group.
typedef struct house_division {
    unsigned target;
    // By slot: its entry in house_part_groups, plus one, or 0 while it is empty.
    uint32_t entries[HOUSE_WIN_SIZE];
    uint8_t uses[HOUSE_GROUP_COUNT];
} house_division;

// The divisions of one win come in order: each search finds the `best` of those that come after the `last`.
typedef struct house_splitter {
    house_hand *hand;
    house_split *splits;
    int count, limit, has_more;
    uint8_t added[HOUSE_WIN_SIZE];
    house_division current, divisions[2], *best, *last;
    int has_best, has_last;
} house_splitter;

// The lowest pairs come first, and runs before triplets. Two with the same groups are one.
static inline int house_is_before(const house_division *a, const house_division *b) {
    for (unsigned group = 0; group < HOUSE_GROUP_COUNT; group++) {
        if (a->uses[group] == b->uses[group]) continue;
        const uint32_t first = house_group_tile_starts[group], last = house_group_tile_starts[group + 1] - 1u;
        const int is_triplet = last - first == 2 && house_group_tiles[first] == house_group_tiles[last];
        return (a->uses[group] > b->uses[group]) != is_triplet;
    }
    return 0;
}

static inline void house_offer(house_splitter *splitter) {
    const house_division *current = &splitter->current;
    house_division *best = splitter->best;
    if (splitter->has_last && !house_is_before(splitter->last, current)) return;
    if (splitter->has_best && !house_is_before(current, best)) return;
    splitter->has_best = 1;
    best->target = current->target;
    for (int slot = 0; slot < HOUSE_WIN_SIZE; slot++) best->entries[slot] = current->entries[slot];
    for (unsigned group = 0; group < HOUSE_GROUP_COUNT; group++) best->uses[group] = current->uses[group];
}

// Takes a group's tiles out of the hand, or with a step of -1 puts them back. It says whether they were all there.
static inline int house_take(house_splitter *splitter, unsigned group, int step) {
    int were_there = 1;
    for (uint32_t at = house_group_tile_starts[group]; at < house_group_tile_starts[group + 1]; at++) {
        were_there = were_there && splitter->hand->held[house_group_tiles[at]] > 0;
        house_change(splitter->hand, house_group_tiles[at], -step);
    }
    splitter->current.uses[group] = (uint8_t)(splitter->current.uses[group] + step);
    return were_there;
}

// The lowest tile that is left must begin a group. The slots of one part are filled in order.
static inline void house_divide(house_splitter *splitter, int kind) {
    while (kind < HOUSE_KINDS && splitter->hand->held[kind] == 0) kind++;
    if (kind == HOUSE_KINDS) {
        house_offer(splitter);
        return;
    }
    uint32_t *entries = splitter->current.entries;
    const uint32_t first = house_target_slot_starts[splitter->current.target];
    for (uint32_t slot = 0; first + slot < house_target_slot_starts[splitter->current.target + 1]; slot++) {
        const unsigned part = house_slot_parts[first + slot];
        const int follows = slot > 0 && house_slot_parts[first + slot - 1] == part;
        if (entries[slot] != 0 || (follows && entries[slot - 1] == 0)) continue;
        uint32_t entry = follows ? entries[slot - 1] - 1 : house_part_group_starts[part];
        for (; entry < house_part_group_starts[part + 1]; entry++) {
            const unsigned group = house_part_groups[entry];
            if (house_group_tiles[house_group_tile_starts[group]] != kind) continue;
            entries[slot] = entry + 1;
            if (house_take(splitter, group, 1)) house_divide(splitter, kind);
            house_take(splitter, group, -1);
        }
        entries[slot] = 0;
    }
}

static inline void house_write_split(const house_splitter *splitter, house_split *split) {
    const house_division *division = splitter->best;
    const uint32_t first = house_target_slot_starts[division->target];
    unsigned groups[HOUSE_WIN_SIZE];
    int tiles = 0;
    split->form = house_target_forms[division->target];
    split->group_count = (uint8_t)(house_target_slot_starts[division->target + 1] - first);
    for (unsigned slot = 0; slot < split->group_count; slot++)
        groups[house_slot_places[first + slot]] = house_part_groups[division->entries[slot] - 1];
    for (int place = 0; place < split->group_count; place++) {
        const uint32_t start = house_group_tile_starts[groups[place]], end = house_group_tile_starts[groups[place] + 1];
        split->group_sizes[place] = (uint8_t)(end - start);
        for (uint32_t at = start; at < end; at++) split->tiles[tiles++] = house_group_tiles[at];
    }
    split->wildcard_count = (uint8_t)splitter->hand->wildcards;
    for (int at = 0; at < split->wildcard_count; at++) split->wildcards[at] = splitter->added[at];
}

// For a win whose wildcards have all become tiles.
static inline void house_split_form(house_splitter *splitter, int form) {
    const unsigned row = splitter->hand->row;
    for (splitter->has_last = 0; !splitter->has_more; splitter->has_last = 1) {
        splitter->has_best = 0;
        splitter->last = &splitter->divisions[!(splitter->count & 1)];
        splitter->best = &splitter->divisions[splitter->count & 1];
        for (uint32_t at = house_row_target_starts[row]; at < house_row_target_starts[row + 1]; at++) {
            const unsigned target = splitter->current.target = house_row_targets[at];
            if (house_target_forms[target] == form && house_walk_target(splitter->hand, target, 0) == 0)
                house_divide(splitter, 0);
        }
        if (!splitter->has_best) return;
        splitter->has_more = splitter->count == splitter->limit;
        if (!splitter->has_more) house_write_split(splitter, &splitter->splits[splitter->count++]);
    }
}

// Turns the wildcards from number `done` on into tiles, none below the kind `first`, in each way that wins.
static inline void house_complete(house_splitter *splitter, int done, int first) {
    house_hand *hand = splitter->hand;
    const int left = hand->wildcards - done;
    for (int form = 0; left == 0 && form < HOUSE_FORM_COUNT; form++) house_split_form(splitter, form);
    for (int kind = HOUSE_KINDS - 1; left > 0 && kind >= first && !splitter->has_more; kind--) {
        hand->first_to_add = kind;
        splitter->added[done] = (uint8_t)kind;
        house_change(hand, kind, 1);
        if (house_slow_walk(hand, left - 1) == left - 1) house_complete(splitter, done + 1, kind);
        house_change(hand, kind, -1);
    }
}

// begin count
// ---- The outer loop ----

// The winning deals that draw nothing of the suits `lacked`. A layer is a hash table of cells. A cell has the hands
// with one key, `state << 5 | tiles`, and a key of 0 is free.
static inline uint64_t house_count(const house_hand *hand, const uint8_t *live, unsigned lacked) {
    static const uint8_t choose[5][5] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    uint32_t keys[2][HOUSE_CELL_COUNT];
    uint64_t ways[2][HOUSE_CELL_COUNT], wins = 0;
    for (unsigned at = 0; at < HOUSE_CELL_COUNT; at++) keys[0][at] = keys[1][at] = 0;
    keys[0][0] = (uint32_t)HOUSE_DEAL_START << 5;
    ways[0][0] = 1;

    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        const int side = kind & 1, unseen = lacked >> house_suit_of(kind) & 1 ? 0 : live[kind];
        for (unsigned at = 0; at < HOUSE_CELL_COUNT; at++) {
            for (int drawn = 0; drawn <= unseen && keys[side][at] != 0; drawn++) {
                const int copies = hand->held[kind] + drawn, tiles = (int)(keys[side][at] & 31) + copies;
                uint32_t state = house_deal_transitions[keys[side][at] >> 5][copies];
                if (house_deal_gaps[kind]) state = house_deal_transitions[state][0];
                if (state == 0 || tiles > HOUSE_WIN_SIZE) continue;
                const uint32_t key = state << 5 | (uint32_t)tiles;
                // Fibonacci hashing gives a fraction of 2^16, which picks a place with no division.
                uint32_t to = (key * UINT32_C(0x9e3779b9) >> 16) * HOUSE_CELL_COUNT >> 16;
                while (keys[!side][to] != 0 && keys[!side][to] != key) to = to + 1 == HOUSE_CELL_COUNT ? 0 : to + 1;
                if (keys[!side][to] == 0) ways[!side][to] = 0;
                keys[!side][to] = key;
                ways[!side][to] += ways[side][at] * choose[unseen][drawn];
            }
            keys[side][at] = 0;
        }
    }
    for (unsigned at = 0; at < HOUSE_CELL_COUNT; at++)
        if ((keys[0][at] & 31) == HOUSE_WIN_SIZE && house_deal_forms[keys[0][at] >> 5] & hand->forms)
            wins += ways[0][at];
    return wins;
}

static inline house_fault house_read_deal(house_hand *hand, const house_room *room, const uint8_t *held,
                                          const uint8_t *seen, uint8_t *live) {
    for (int kind = 0; kind < HOUSE_KINDS; kind++) hand->outside_melds[kind] = house_copies_in_play[kind];
    house_fault fault = held ? house_read_room(hand, room) : HOUSE_NULL_POINTER;
    if (!fault && hand->wild != 0) fault = HOUSE_BAD_ROOM;
    if (!fault) fault = house_read_counts(hand, held);
    if (!fault && hand->tiles > HOUSE_WIN_SIZE) fault = HOUSE_BAD_SIZE;
    return fault ? fault : house_read_seen(hand, seen, live);
}

// What is wrong with the input of house_room_winning_deals, if anything.
static inline house_fault house_room_check_deal(const house_room *room, const uint8_t held[34],
                                                const uint8_t seen[34]) {
    house_hand hand;
    uint8_t live[HOUSE_KINDS];
    return house_read_deal(&hand, room, held, seen, live);
}

// The ways to fill a hand that has the tiles `held` so that it wins, while the tiles `seen` are out of play. The room
// must have no wild kind.
static inline uint64_t house_room_winning_deals(const house_room *room, const uint8_t held[34],
                                                const uint8_t seen[34]) {
    house_hand hand;
    uint8_t live[HOUSE_KINDS];
    if (house_read_deal(&hand, room, held, seen, live)) return 0;
    for (int kind = 0; kind < HOUSE_KINDS; kind++)
        if (held[kind] > 0) hand.voids &= ~(1u << house_suit_of(kind));
    // By inclusion and exclusion, since a hand may lack several suits: those that lack two are taken away.
    uint64_t wins = 0;
    for (unsigned lacked = hand.voids; lacked != 0; lacked = (lacked - 1) & hand.voids) {
        const uint64_t term = house_count(&hand, live, lacked);
        wins = lacked == 0x6 || lacked == 0xa || lacked == 0xc ? wins - term : wins + term;
    }
    return wins;
}

static inline uint64_t house_winning_deals(const uint8_t held[34], const uint8_t seen[34]) {
    return house_room_winning_deals(&house_usual_room, held, seen);
}
// end count

// ---- The questions, asked of a room ----

static inline const char *house_fault_text(house_fault fault) {
    switch (fault) {
    case HOUSE_OK:
        return "nothing is wrong";
    case HOUSE_NULL_POINTER:
        return "a pointer is null";
    case HOUSE_BAD_ROOM:
        return "these rules or this question cannot have the room's wild kinds, forms or void suit";
    case HOUSE_BAD_COPIES:
        return "more copies of a kind than are in play";
    case HOUSE_BAD_SIZE:
        return "no hand has this many tiles";
    case HOUSE_BAD_MELD:
        return "these rules take no such meld";
    default:
        return "no win is left: no form takes this hand's melds, named or not, and any void suit";
    }
}

// What is wrong with a hand, if anything.
static inline house_fault house_room_check(const house_room *room, const uint8_t counts[34], int wildcards,
                                           const house_meld *melds, int meld_count) {
    house_hand hand;
    return house_read(&hand, room, counts, wildcards, melds, meld_count);
}

// The same with the seen tiles of house_room_best_discard.
static inline house_fault house_room_check_seen(const house_room *room, const uint8_t counts[34], int wildcards,
                                                const house_meld *melds, int meld_count, const uint8_t seen[34]) {
    house_hand hand;
    uint8_t live[HOUSE_KINDS];
    const house_fault fault = house_read(&hand, room, counts, wildcards, melds, meld_count);
    return fault ? fault : house_read_seen(&hand, seen, live);
}

// 1 if the hand wins, for some choice of its wildcards, and otherwise 0.
static inline int house_room_is_win(const house_room *room, const uint8_t counts[34], int wildcards,
                                    const house_meld *melds, int meld_count) {
    house_hand hand;
    return !house_read(&hand, room, counts, wildcards, melds, meld_count) && house_wins(&hand);
}

// The forms in which the hand wins: bit i stands for house_form_names[i].
static inline uint32_t house_room_forms(const house_room *room, const uint8_t counts[34], int wildcards,
                                        const house_meld *melds, int meld_count) {
    house_hand hand;
    uint32_t forms = 0;
    if (house_read(&hand, room, counts, wildcards, melds, meld_count)) return 0;
    for (int form = 0; form < HOUSE_FORM_COUNT; form++) {
        hand.forms = room->forms & (uint32_t)1 << form;
        if (house_wins(&hand)) forms |= hand.forms;
    }
    return forms;
}

// The fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready.
static inline int house_room_shanten(const house_room *room, const uint8_t counts[34], int wildcards,
                                     const house_meld *melds, int meld_count) {
    house_hand hand;
    if (house_read(&hand, room, counts, wildcards, melds, meld_count)) return HOUSE_BAD_SHANTEN;
    return house_missing(&hand, hand.size) - hand.wildcards - 1;
}

// The kinds of which one more copy lowers the shanten.
static inline uint64_t house_room_useful(const house_room *room, const uint8_t counts[34], int wildcards,
                                         const house_meld *melds, int meld_count) {
    house_hand hand;
    if (house_read(&hand, room, counts, wildcards, melds, meld_count)) return 0;
    const int missing = house_missing(&hand, hand.size);
    return missing == hand.wildcards ? 0 : house_useful_at(&hand, missing);
}

// At 3n + 1 tiles, the kinds that complete the hand. There are none if it is not ready.
static inline uint64_t house_room_ready_tiles(const house_room *room, const uint8_t counts[34], int wildcards,
                                              const house_meld *melds, int meld_count) {
    house_hand hand;
    if (house_read(&hand, room, counts, wildcards, melds, meld_count)) return 0;
    const int missing = hand.wildcards + 1;
    if (hand.tiles + missing != hand.size || house_missing(&hand, missing) > missing) return 0;
    return house_useful_at(&hand, missing);
}

// At 3n + 2 tiles, the kinds whose discard leaves a ready hand. A wild tile is never offered.
static inline uint64_t house_room_ready_discards(const house_room *room, const uint8_t counts[34], int wildcards,
                                                 const house_meld *melds, int meld_count) {
    house_hand hand;
    if (house_read(&hand, room, counts, wildcards, melds, meld_count)) return 0;
    return hand.tiles + hand.wildcards == hand.size ? house_kinds_within(&hand, -1, hand.wildcards + 1) : 0;
}

// At 3n + 2 tiles, the discard that leaves the lowest shanten and the most live useful tiles. `seen` has the tiles
// that are out of play, but for the hand's own melds. It gives -1 if there is no tile to discard but a wild one.
static inline int house_room_best_discard(const house_room *room, const uint8_t counts[34], int wildcards,
                                          const house_meld *melds, int meld_count, const uint8_t seen[34]) {
    house_hand hand;
    uint8_t live[HOUSE_KINDS];
    if (house_read(&hand, room, counts, wildcards, melds, meld_count) || house_read_seen(&hand, seen, live)) return -1;
    return hand.tiles + hand.wildcards == hand.size ? house_choose_discard(&hand, live, room->void_suit) : -1;
}

// Writes at most `limit` of the ways in which a win divides, and gives how many it wrote. `has_more` may be null.
static inline int house_room_splits(const house_room *room, const uint8_t counts[34], int wildcards,
                                    const house_meld *melds, int meld_count, house_split *splits, int limit,
                                    int *has_more) {
    house_hand hand;
    house_splitter splitter;
    splitter.hand = &hand;
    splitter.splits = splits;
    splitter.limit = splits && limit > 0 ? limit : 0;
    splitter.count = splitter.has_more = 0;
    for (int slot = 0; slot < HOUSE_WIN_SIZE; slot++) splitter.current.entries[slot] = 0;
    for (unsigned group = 0; group < HOUSE_GROUP_COUNT; group++) splitter.current.uses[group] = 0;
    if (!house_read(&hand, room, counts, wildcards, melds, meld_count) && house_wins(&hand))
        house_complete(&splitter, 0, 0);
    if (has_more) *has_more = splitter.has_more;
    return splitter.count;
}

// ---- The same questions, asked of the usual room ----

static inline house_fault house_check(const uint8_t counts[34], int wildcards, const house_meld *melds,
                                      int meld_count) {
    return house_room_check(&house_usual_room, counts, wildcards, melds, meld_count);
}

static inline int house_is_win(const uint8_t counts[34], int wildcards, const house_meld *melds, int meld_count) {
    return house_room_is_win(&house_usual_room, counts, wildcards, melds, meld_count);
}

static inline uint32_t house_forms(const uint8_t counts[34], int wildcards, const house_meld *melds, int meld_count) {
    return house_room_forms(&house_usual_room, counts, wildcards, melds, meld_count);
}

static inline int house_shanten(const uint8_t counts[34], int wildcards, const house_meld *melds, int meld_count) {
    return house_room_shanten(&house_usual_room, counts, wildcards, melds, meld_count);
}

static inline uint64_t house_useful(const uint8_t counts[34], int wildcards, const house_meld *melds, int meld_count) {
    return house_room_useful(&house_usual_room, counts, wildcards, melds, meld_count);
}

static inline uint64_t house_ready_tiles(const uint8_t counts[34], int wildcards, const house_meld *melds,
                                         int meld_count) {
    return house_room_ready_tiles(&house_usual_room, counts, wildcards, melds, meld_count);
}

static inline uint64_t house_ready_discards(const uint8_t counts[34], int wildcards, const house_meld *melds,
                                            int meld_count) {
    return house_room_ready_discards(&house_usual_room, counts, wildcards, melds, meld_count);
}

static inline int house_best_discard(const uint8_t counts[34], int wildcards, const house_meld *melds, int meld_count,
                                     const uint8_t seen[34]) {
    return house_room_best_discard(&house_usual_room, counts, wildcards, melds, meld_count, seen);
}

static inline int house_splits(const uint8_t counts[34], int wildcards, const house_meld *melds, int meld_count,
                               house_split *splits, int limit, int *has_more) {
    return house_room_splits(&house_usual_room, counts, wildcards, melds, meld_count, splits, limit, has_more);
}

#endif
