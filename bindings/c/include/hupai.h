// hupai: exact answers about mahjong hands. cbindgen wrote this file. To refresh it, run
// `HUPAI_REFRESH=1 cargo test` in bindings/c.
//
// A kind is 0 to 33, in the order 1-9m, 1-9p, 1-9s, 1-7z. A set of kinds has bit i for kind i. Counts are
// HUPAI_KINDS bytes, one for each kind. Text is UTF-8, and ends in a zero unless a length goes with it.
//
// A function that can fail returns an error below -1, and then changes nothing. No pointer may be null. Nothing
// needs to be freed. Any thread may call any function.

#ifndef HUPAI_H
#define HUPAI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The kinds of tile.
#define HUPAI_KINDS 34

// The most tiles in a win.
#define HUPAI_MOST_TILES 17

// Enough room for the name of any rule set or form, with its final zero.
#define HUPAI_NAME_TEXT 257

// The most melds that a hand can have.
#define HUPAI_MOST_MELDS 5

// Enough room for the text of any hand, with its final zero.
#define HUPAI_HAND_TEXT 64

// The shapes of a meld.
#define HUPAI_RUN 0

#define HUPAI_TRIPLET 1

#define HUPAI_QUAD 2

#define HUPAI_CONCEALED_QUAD 3

// Any other group of three that a rule file lets be called has the shape HUPAI_GROUP + HUPAI_KINDS * second + third,
// with the kinds of its other two tiles.
#define HUPAI_GROUP 64

// Asks `hupai_plan` for its usual draws or detours.
#define HUPAI_DEFAULT -1

// What a function that returns a set of kinds gives on an error. It has the bit of no kind.
#define HUPAI_BAD_SET 9223372036854775808ull

// The most kinds that a hand can hold.
#define HUPAI_MOST_DISCARDS 17

// The most calls on one discard, under any rule file.
#define HUPAI_MOST_CALLS 16

// The most quads that a hand can choose from: each takes four of at most 17 tiles.
#define HUPAI_MOST_QUADS 4

// Success. There is no status -1, since that is the shanten of a win.
#define HUPAI_OK 0

// A null pointer.
#define HUPAI_ERROR_NULL -2

// A hand or rules that this library did not fill in.
#define HUPAI_ERROR_UNSET -3

// A number or a size past its limit.
#define HUPAI_ERROR_OUT_OF_RANGE -4

// Text that cannot be read, or that could mean two things.
#define HUPAI_ERROR_NOTATION -5

// A tile that is not in play under the rules.
#define HUPAI_ERROR_NOT_IN_PLAY -6

// More copies of a kind than a set has.
#define HUPAI_ERROR_TOO_MANY_COPIES -7

// A number of tiles that does not suit the hand or the question.
#define HUPAI_ERROR_HAND_SIZE -8

// A draw, discard or call that the hand cannot make.
#define HUPAI_ERROR_ILLEGAL_MOVE -9

// No win, or no hand, fits what was given.
#define HUPAI_ERROR_NO_HAND -10

// Rules or a switch that are unknown, or that do not serve the question.
#define HUPAI_ERROR_RULES -11

// A mistake in a rule file.
#define HUPAI_ERROR_RULE_FILE -12

// A fault of this library.
#define HUPAI_ERROR_INTERNAL -13

// The caller stopped the work.
#define HUPAI_ERROR_STOPPED -14

// A rule set with its switches. Copy it freely within the process.
typedef struct hupai_rules {
  uint64_t opaque[4];
} hupai_rules;

// All the ways to fill a hand from the unseen tiles. Start from zeros, and set the rules.
typedef struct hupai_deal {
  struct hupai_rules rules;
  // The concealed tiles of the hand, or 0 for the usual number.
  int tiles;
  // Those that are known to be in it.
  uint8_t held[HUPAI_KINDS];
  // Those that are out of play.
  uint8_t seen[HUPAI_KINDS];
} hupai_deal;

// The number high * 2^64 + low.
typedef struct hupai_u128 {
  uint64_t low;
  uint64_t high;
} hupai_u128;

// A deal is a set of physical tiles. A pattern is a distinct hand, whichever copies it has.
typedef struct hupai_win_counts {
  struct hupai_u128 deals;
  struct hupai_u128 patterns;
  struct hupai_u128 total_deals;
  struct hupai_u128 total_patterns;
} hupai_win_counts;

// A hand with its rules, its called melds and its wildcards. Copy it freely within the process.
typedef struct hupai_hand {
  uint64_t opaque[16];
} hupai_hand;

// One way to divide the concealed tiles of a win into the groups of a form, in the order of its parts.
typedef struct hupai_split {
  int form;
  int group_count;
  // The tiles in each group.
  uint8_t sizes[HUPAI_MOST_TILES];
  // The kinds of the groups' tiles, end to end.
  uint8_t kinds[HUPAI_MOST_TILES];
  // By kind, how many of those tiles are wildcards or wild tiles.
  uint8_t wildcards[HUPAI_KINDS];
} hupai_split;

// A called meld.
typedef struct hupai_meld {
  // Such as HUPAI_RUN.
  int shape;
  // Its lowest kind.
  int first;
} hupai_meld;

// A first discard, with the chances to win and to be ready after it.
typedef struct hupai_choice {
  int discard;
  int shanten;
  double win;
  double ready;
} hupai_choice;

// The chances of a hand, after its best discard if it must make one.
typedef struct hupai_advice {
  bool has_won;
  // Whether the hand was too far for the whole model, so that the chances are rough.
  bool is_narrowed;
  int draws;
  int detours;
  double win;
  double ready;
  int count;
  // Best first.
  struct hupai_choice discards[HUPAI_MOST_DISCARDS];
} hupai_advice;

// How a hand stands after a discard, or with none.
typedef struct hupai_standing {
  // The kind that is discarded, or -1 for none.
  int discard;
  int shanten;
  // The live copies of the useful kinds.
  int live;
  uint64_t useful;
} hupai_standing;

// Discards, best first: by shanten, then by live copies, and then the least connected.
typedef struct hupai_discard_list {
  int count;
  struct hupai_standing discards[HUPAI_MOST_DISCARDS];
} hupai_discard_list;

// A quad on one's own turn.
typedef struct hupai_quad_option {
  // HUPAI_CONCEALED_QUAD for `hupai_declare_quad`, or HUPAI_QUAD for `hupai_add_to_triplet`.
  struct hupai_meld meld;
  // Before the replacement draw.
  struct hupai_standing after;
} hupai_quad_option;

// Quads, in the order of their kinds.
typedef struct hupai_quad_list {
  int count;
  struct hupai_quad_option quads[HUPAI_MOST_QUADS];
} hupai_quad_list;

// One call.
typedef struct hupai_call_option {
  struct hupai_meld meld;
  // The same as that of `best`.
  int shanten;
  // After the best discard that the rules allow. A quad has none.
  struct hupai_standing best;
  // The held kinds that it may not discard, where the rules ban swap calls.
  uint64_t forbidden;
} hupai_call_option;

// What a hand can do with another player's discard.
typedef struct hupai_call_list {
  // Whether the tile completes a win.
  bool wins;
  struct hupai_standing pass;
  int count;
  // Best first.
  struct hupai_call_option calls[HUPAI_MOST_CALLS];
} hupai_call_list;

// The ready deals of a hidden hand, and by kind those that wait on it.
typedef struct hupai_wait_counts {
  struct hupai_u128 ready_deals;
  struct hupai_u128 deals[HUPAI_KINDS];
  // A deal that waits on two kinds or more counts five times.
  double probability[HUPAI_KINDS];
} hupai_wait_counts;

// The same, and apart from them the deals that wait on one kind and no other.
typedef struct hupai_good_wait_counts {
  struct hupai_u128 ready_deals;
  struct hupai_u128 lone_ready_deals;
  struct hupai_u128 deals[HUPAI_KINDS];
  struct hupai_u128 lone_deals[HUPAI_KINDS];
  // Weighs the deals that wait on two kinds or more.
  double probability[HUPAI_KINDS];
} hupai_good_wait_counts;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// `hupai_hand_from_counts` and `hupai_is_win` in one call.
int hupai_counts_is_win(const struct hupai_rules *rules, const uint8_t *counts);

// `hupai_hand_from_counts` and `hupai_shanten` in one call.
int hupai_counts_shanten(const struct hupai_rules *rules, const uint8_t *counts);

// `hupai_hand_from_counts` and `hupai_useful` in one call.
uint64_t hupai_counts_useful(const struct hupai_rules *rules, const uint8_t *counts);

// `hupai_hand_from_counts` and `hupai_spare` in one call.
uint64_t hupai_counts_spare(const struct hupai_rules *rules, const uint8_t *counts);

// Counts the deals that win, and all the deals. It fails if too few tiles are unseen to make a hand.
int hupai_count(const struct hupai_deal *deal, struct hupai_win_counts *counts);

// Returns how many forms the rules have, or an error. They are numbered from 0.
int hupai_rules_form_count(struct hupai_rules rules);

// Writes a form's name, such as "seven-pairs". Returns the length, or an error if `room` bytes are too few.
int hupai_rules_form_name(struct hupai_rules rules, int form, char *text, size_t room);

// Returns the forms in which the hand wins, with bit i for form i, or an error. It is 0 for a hand that does not win.
int hupai_forms(const struct hupai_hand *hand);

// Returns the shanten towards one form, or an error: HUPAI_ERROR_NO_HAND if the hand's size or melds rule it out.
int hupai_shanten_of(const struct hupai_hand *hand,
                     int form);

// Fills `splits` with the first ways to divide a win, at most `room` of them. Returns how many it wrote, or an error.
// With wildcards there can be thousands.
int hupai_splits(const struct hupai_hand *hand,
                 struct hupai_split *splits,
                 int room);

// Reads melds, such as "[123m]{5555z}", into HUPAI_MOST_MELDS `melds`. Returns how many they are, or an error.
int hupai_melds_parse(struct hupai_meld *melds,
                      struct hupai_rules rules,
                      const char *text);

// Reads a hand, such as "340m55z*[789s]".
int hupai_hand_parse(struct hupai_hand *hand, struct hupai_rules rules, const char *text);

// Makes a hand from the counts of its concealed tiles.
int hupai_hand_from_counts(struct hupai_hand *hand, struct hupai_rules rules, const uint8_t *counts);

// The same, with called melds and wildcards. `melds` is not read, and may be null, if there are none.
int hupai_hand_from_parts(struct hupai_hand *hand,
                          struct hupai_rules rules,
                          const uint8_t *counts,
                          const struct hupai_meld *melds,
                          int meld_count,
                          int wildcards);

// Gives the counts of its concealed tiles.
int hupai_hand_counts(const struct hupai_hand *hand, uint8_t *counts);

// Fills HUPAI_MOST_MELDS `melds`. Returns how many the hand has, or an error.
int hupai_hand_melds(const struct hupai_hand *hand, struct hupai_meld *melds);

// Writes it as text that `hupai_hand_parse` reads. Returns the length, or an error if `room` bytes are too few.
int hupai_hand_format(const struct hupai_hand *hand,
                      char *text,
                      size_t room);

// Adds a tile to a hand of 3n + 1.
int hupai_draw(struct hupai_hand *hand, int kind);

// Takes a tile from a hand of 3n + 2.
int hupai_discard(struct hupai_hand *hand, int kind);

// Makes `meld` out of concealed tiles and another player's discard of `kind`.
int hupai_call(struct hupai_hand *hand, struct hupai_meld meld, int kind);

// Sets four concealed copies aside as a quad. The hand must then draw.
int hupai_declare_quad(struct hupai_hand *hand, int kind);

// Adds a concealed tile to its called triplet. The hand must then draw.
int hupai_add_to_triplet(struct hupai_hand *hand, int kind);

// Plans up to 30 `draws` with up to 3 `detours`, by the model in docs/plan.md. A search that would pass 1 GiB fails.
// Needs the default features.
int hupai_plan(const struct hupai_hand *hand,
               const uint8_t *seen,
               int draws,
               int detours,
               struct hupai_advice *advice);

// The same, and often calls `goes_on` with the share of the work that is done and `context`, unless it is null. Once
// that returns false, it fails with HUPAI_ERROR_STOPPED.
int hupai_plan_while(const struct hupai_hand *hand,
                     const uint8_t *seen,
                     int draws,
                     int detours,
                     bool (*goes_on)(double done, void *context),
                     void *context,
                     struct hupai_advice *advice);

// Returns 1 for a win, 0 for none, or an error.
int hupai_is_win(const struct hupai_hand *hand);

// Returns the shanten, where -1 is a win and 0 is ready, or an error.
int hupai_shanten(const struct hupai_hand *hand);

// Returns the kinds of which one more copy lowers the shanten, or HUPAI_BAD_SET.
uint64_t hupai_useful(const struct hupai_hand *hand);

// Returns the kinds of which one copy fewer leaves the hand as close to a win, or HUPAI_BAD_SET.
uint64_t hupai_spare(const struct hupai_hand *hand);

// Returns 1 if the hand is ready and waits on one of the kinds that its player has `discarded`, 0 if not, or an error.
int hupai_is_furiten(const struct hupai_hand *hand,
                     uint64_t discarded);

// Ranks the discards of a hand of 3n + 2. `seen` counts the visible tiles that are not its own.
int hupai_discards(const struct hupai_hand *hand, const uint8_t *seen, struct hupai_discard_list *list);

// Lists the quads that a hand of 3n + 2 can make on its own turn.
int hupai_quads(const struct hupai_hand *hand, const uint8_t *seen, struct hupai_quad_list *list);

// Weighs the calls of a hand of 3n + 1 on a discard of `kind`. That tile is not yet among the `seen`.
int hupai_calls(const struct hupai_hand *hand, int kind, const uint8_t *seen, struct hupai_call_list *list);

// The standard form, and seven pairs with four of a kind as two.
struct hupai_rules hupai_basic(void);

// The standard form, seven distinct pairs and thirteen orphans.
struct hupai_rules hupai_riichi(void);

// Riichi for three players, without 2m to 8m.
struct hupai_rules hupai_sanma(void);

// The standard form and thirteen orphans.
struct hupai_rules hupai_hongkong(void);

// Mahjong Competition Rules.
struct hupai_rules hupai_mcr(void);

// No honours, and a win lacks one suit.
struct hupai_rules hupai_sichuan(void);

// The standard form with five melds.
struct hupai_rules hupai_taiwan(void);

// Finds a built-in rule set by its name. This links the tables of them all.
int hupai_rules_named(struct hupai_rules *rules, const char *name);

// Compiles the `length` bytes of a rule file. Its tables are never freed, but files that say the same share them.
// Needs the default features.
int hupai_rules_compile(struct hupai_rules *rules,
                        const char *file,
                        size_t length);

// Declares the suit that a win must lack: 0 for m, 1 for p or 2 for s.
int hupai_rules_set_void(struct hupai_rules *rules, int suit);

// Makes a set of at most two kinds wild.
int hupai_rules_set_wild(struct hupai_rules *rules, uint64_t kinds);

// Lets the wins that a hand aims for have more than four copies of a kind.
int hupai_rules_allow_fifth_copy(struct hupai_rules *rules);

// Turns the fifth copy off, as for a rule file that has it on.
int hupai_rules_forbid_fifth_copy(struct hupai_rules *rules);

// Writes their name. Returns the length, or an error if `room` bytes are too few.
int hupai_rules_name(struct hupai_rules rules, char *text, size_t room);

// Returns the kinds in play, or HUPAI_BAD_SET.
uint64_t hupai_rules_kinds(struct hupai_rules rules);

// Returns the tiles in a win, such as 14, or an error.
int hupai_rules_win_size(struct hupai_rules rules);

// Returns the kind of one tile, such as "5p", or an error.
int hupai_kind_parse(const char *text);

// Returns a suit from its name, such as "p" or "筒": 0 for m, 1 for p or 2 for s. Or an error.
int hupai_suit_parse(const char *text);

// Reads any number of loose tiles into counts, and refuses melds.
int hupai_tiles_parse(uint8_t *counts, struct hupai_rules rules, const char *text);

// Reads any number of tiles into counts. Other players' melds may stay in their brackets.
int hupai_counts_parse(uint8_t *counts, struct hupai_rules rules, const char *text);

// What a status means. The text is constant.
const char *hupai_message(int status);

// The cause of this thread's last error, in full: which tile, column or line. It is empty if there has been none.
// The text lasts until the thread's next error. Needs the default features.
const char *hupai_last_error(void);

// Counts the ready deals that wait on no `safe` kind. The usual hand is one tile short of a win. Needs the default
// features.
int hupai_waits(const struct hupai_deal *deal,
                uint64_t safe,
                struct hupai_wait_counts *counts);

// The same for a hand with called `melds`, each of which takes three from the usual hand. They may be null if there
// are none. A deal that waits on two kinds or more counts `weight` times, and 1 gives the plain share of the deals.
int hupai_good_waits(const struct hupai_deal *deal,
                     const struct hupai_meld *melds,
                     int meld_count,
                     uint64_t safe,
                     double weight,
                     struct hupai_good_wait_counts *counts);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* HUPAI_H */
