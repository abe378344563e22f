// Calls every function, with good input and with bad.
#undef NDEBUG
#include <assert.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "hupai.h"

static const uint8_t NONE[HUPAI_KINDS] = {0};

static int kind(const char *text) { return hupai_kind_parse(text); }
static uint64_t bit(const char *text) { return (uint64_t)1 << kind(text); }

static hupai_hand parsed(hupai_rules rules, const char *text) {
    hupai_hand hand;
    assert(hupai_hand_parse(&hand, rules, text) == HUPAI_OK);
    return hand;
}

static int shanten(hupai_rules rules, const char *text) {
    hupai_hand hand = parsed(rules, text);
    return hupai_shanten(&hand);
}

static bool reads(const hupai_hand *hand, const char *expected) {
    char text[HUPAI_HAND_TEXT];
    return hupai_hand_format(hand, text, sizeof text) == (int)strlen(expected) && strcmp(text, expected) == 0;
}

static void rule_sets(void) {
    assert(shanten(hupai_basic(), "2288m114466p5555z") == -1 && shanten(hupai_riichi(), "2288m114466p5555z") == 1);
    assert(shanten(hupai_sanma(), "9999m444455566z") == 2 && shanten(hupai_hongkong(), "1133m5577p2299s11z") == 3);
    assert(shanten(hupai_mcr(), "147m258p369s1234z") == 0 && shanten(hupai_taiwan(), "123456789m123456p5s") == 0);

    hupai_rules rules = hupai_sichuan();
    assert(shanten(rules, "123m456789p11122p") == -1);
    assert(hupai_rules_set_void(&rules, 0) == HUPAI_OK && shanten(rules, "123m456789p11122p") == 2);
    assert(hupai_rules_named(&rules, "Basic") == HUPAI_OK && shanten(rules, "1111m*") == 0);
    assert(hupai_rules_allow_fifth_copy(&rules) == HUPAI_OK && shanten(rules, "1111m*") == -1);
    assert(hupai_rules_set_wild(&rules, bit("7z")) == HUPAI_OK && shanten(rules, "23m55s7z") == -1);

    const char *file = "name = 'beginner'\ntiles = '1-9p'\n[[form]]\nname = 'standard'\n"
                       "parts = [{ count = 2, of = 'meld' }, { of = 'pair' }]";
    hupai_deal deal = {0};
    hupai_win_counts counts;
    assert(hupai_rules_compile(&deal.rules, file, strlen(file)) == HUPAI_OK);
    assert(hupai_count(&deal, &counts) == HUPAI_OK && counts.patterns.low == 996);
    assert(hupai_rules_compile(&rules, "\nname = 1", 9) == HUPAI_ERROR_RULE_FILE && strstr(hupai_last_error(), "line 2"));
}

static void a_regional_game(void) {
    const char *file = "name = 'x'\ncalls = '124z'\nfifth_copy = true\n[[form]]\nname = 'x'\n"
                       "parts = [{ of = ['meld', '124z'] }, { of = 'pair' }]";
    hupai_rules rules;
    hupai_call_list calls;
    assert(hupai_rules_compile(&rules, file, strlen(file)) == HUPAI_OK && shanten(rules, "1111z*") == -1);
    assert(hupai_rules_forbid_fifth_copy(&rules) == HUPAI_OK && shanten(rules, "1111z*") == 0);
    hupai_hand hand = parsed(rules, "15m12z");
    assert(hupai_calls(&hand, kind("4z"), NONE, &calls) == HUPAI_OK && calls.count == 1);
    assert(calls.calls[0].meld.shape == HUPAI_GROUP + HUPAI_KINDS * kind("2z") + kind("4z"));
    assert(hupai_call(&hand, calls.calls[0].meld, kind("4z")) == HUPAI_OK && reads(&hand, "15m[124z]"));
}

static void a_game(void) {
    hupai_hand hand = parsed(hupai_riichi(), "234m78p155z9999s1p"), copy;
    hupai_call_list calls;
    hupai_discard_list list;
    assert(hupai_calls(&hand, kind("5z"), NONE, &calls) == HUPAI_OK && !calls.wins && calls.count == 1);
    assert(calls.calls[0].shanten == calls.pass.shanten - 1 && calls.pass.discard == -1);
    assert(hupai_call(&hand, calls.calls[0].meld, kind("5z")) == HUPAI_OK);
    assert(hupai_discards(&hand, NONE, &list) == HUPAI_OK && list.count == 8);
    assert(list.discards[0].discard == calls.calls[0].best.discard && hupai_spare(&hand) & bit("1z"));
    assert(hupai_declare_quad(&hand, kind("9s")) == HUPAI_OK && hupai_draw(&hand, kind("5z")) == HUPAI_OK);
    assert(hupai_add_to_triplet(&hand, kind("5z")) == HUPAI_OK && hupai_draw(&hand, kind("1p")) == HUPAI_OK);
    assert(hupai_discard(&hand, kind("1z")) == HUPAI_OK && reads(&hand, "234m1178p[5555z]{9999s}"));
    assert(hupai_useful(&hand) == (bit("6p") | bit("9p")) && hupai_is_win(&hand) == 0);
    assert(hupai_draw(&hand, kind("6p")) == HUPAI_OK && hupai_is_win(&hand) == 1);

    uint8_t counts[HUPAI_KINDS];
    hupai_meld melds[HUPAI_MOST_MELDS];
    assert(hupai_hand_counts(&hand, counts) == HUPAI_OK && hupai_hand_melds(&hand, melds) == 2);
    assert(hupai_hand_from_parts(&copy, hupai_riichi(), counts, melds, 2, 0) == HUPAI_OK);
    assert(reads(&copy, "234m11678p[5555z]{9999s}"));
    assert(hupai_hand_from_counts(&copy, hupai_riichi(), counts) == HUPAI_OK && reads(&copy, "234m11678p"));
    hand = parsed(hupai_taiwan(), "1m1p{2222s}{3333s}{4444s}{5555s}{6666s}");
    assert(reads(&hand, "1m1p{2222s}{3333s}{4444s}{5555s}{6666s}"));
}

static void counts_and_chances(void) {
    hupai_deal deal = {hupai_basic(), 0, {0}, {0}};
    hupai_win_counts counts;
    assert(hupai_count(&deal, &counts) == HUPAI_OK && counts.deals.low == 12921107873904 && counts.deals.high == 0);
    deal.rules = hupai_taiwan();
    assert(hupai_count(&deal, &counts) == HUPAI_OK && counts.total_deals.high > 0);

    hupai_wait_counts waits;
    deal.rules = hupai_riichi();
    assert(hupai_counts_parse(deal.seen, deal.rules, "123345m2278p3456s1177z") == HUPAI_OK);
    assert(hupai_waits(&deal, bit("1m") | bit("4m") | bit("2p") | bit("4s") | bit("1z"), &waits) == HUPAI_OK);
    assert(waits.ready_deals.low == 4607932004981 && (int)(1000 * waits.probability[33] + 0.5) == 9);

    hupai_hand hand = parsed(hupai_riichi(), "34568m2357p45688s");
    hupai_advice advice;
    assert(hupai_plan(&hand, NONE, 17, 1, &advice) == HUPAI_OK && advice.discards[0].discard == kind("5p"));
    assert((int)(1000 * advice.win) == 443 && advice.draws == 17 && !advice.has_won);
}

static void bad_input(void) {
    hupai_rules rules = hupai_riichi(), no_rules = {{0}};
    hupai_hand hand = parsed(rules, "1234m"), no_hand = {{0}};
    hupai_deal deal = {rules, 0, {0}, {0}};
    hupai_meld run = {HUPAI_RUN, 0}, late_run = {HUPAI_RUN, 7}, odd = {4, 0}, melds[HUPAI_MOST_MELDS];
    hupai_advice advice;
    hupai_discard_list list;
    hupai_call_list calls;
    hupai_win_counts counts;
    hupai_wait_counts waits;
    uint8_t many[HUPAI_KINDS] = {255};
    char text[5];
    const int nulls[] = {
        hupai_rules_named(NULL, "mcr"), hupai_rules_named(&rules, NULL), hupai_rules_compile(&rules, NULL, 1),
        hupai_rules_set_void(NULL, 0), hupai_rules_set_wild(NULL, 0), hupai_rules_allow_fifth_copy(NULL),
        hupai_kind_parse(NULL), hupai_counts_parse(NULL, rules, "1m"), hupai_hand_parse(NULL, rules, "1m"),
        hupai_hand_parse(&hand, rules, NULL), hupai_hand_from_counts(&hand, rules, NULL),
        hupai_hand_from_parts(&hand, rules, NONE, NULL, 1, 1), hupai_hand_counts(&hand, NULL),
        hupai_hand_melds(&hand, NULL), hupai_hand_format(&hand, NULL, 99), hupai_draw(NULL, 0),
        hupai_discard(NULL, 0), hupai_call(NULL, run, 0), hupai_is_win(NULL), hupai_shanten(NULL),
        hupai_discards(&hand, NULL, &list), hupai_calls(&hand, 0, NONE, NULL), hupai_count(NULL, &counts),
        hupai_waits(&deal, 0, NULL), hupai_plan(&hand, NONE, 1, 0, NULL),
    };
    for (size_t at = 0; at < sizeof nulls / sizeof *nulls; at++) assert(nulls[at] == HUPAI_ERROR_NULL);
    const int ranges[] = {
        hupai_draw(&hand, 34), hupai_draw(&hand, -1), hupai_draw(&hand, INT_MIN), hupai_call(&hand, late_run, 7),
        hupai_call(&hand, odd, 0), hupai_rules_set_void(&rules, 3), hupai_rules_set_wild(&rules, 7),
        hupai_rules_set_wild(&rules, (uint64_t)1 << 34), hupai_rules_compile(&rules, "", SIZE_MAX),
        hupai_hand_from_parts(&hand, rules, NONE, &run, 6, 1), hupai_hand_from_parts(&hand, rules, NONE, NULL, 0, -1),
        hupai_hand_format(&hand, text, sizeof text), hupai_calls(&hand, 34, NONE, &calls),
        hupai_plan(&hand, NONE, 31, 0, &advice), hupai_plan(&hand, NONE, 1, -2, &advice),
        hupai_waits(&deal, HUPAI_BAD_SET, &waits),
    };
    for (size_t at = 0; at < sizeof ranges / sizeof *ranges; at++) assert(ranges[at] == HUPAI_ERROR_OUT_OF_RANGE);

    assert(hupai_useful(NULL) == HUPAI_BAD_SET && hupai_spare(&no_hand) == HUPAI_BAD_SET);
    assert(hupai_hand_melds(&no_hand, melds) == HUPAI_ERROR_UNSET);
    assert(hupai_hand_parse(&hand, no_rules, "1m") == HUPAI_ERROR_UNSET);
    assert(hupai_hand_parse(&hand, rules, "\xff") == HUPAI_ERROR_NOTATION);
    assert(hupai_hand_parse(&hand, hupai_sanma(), "2m") == HUPAI_ERROR_NOT_IN_PLAY);
    assert(hupai_hand_parse(&hand, rules, "123m") == HUPAI_ERROR_HAND_SIZE);
    assert(hupai_hand_parse(&hand, hupai_sichuan(), "1m[222m][222p][222s]") == HUPAI_ERROR_NO_HAND);
    assert(hupai_hand_from_counts(&hand, rules, many) == HUPAI_ERROR_TOO_MANY_COPIES);
    assert(hupai_rules_named(&rules, "ricchi") == HUPAI_ERROR_RULES);
    assert(hupai_discard(&hand, 0) == HUPAI_ERROR_ILLEGAL_MOVE && strstr(hupai_last_error(), "must draw"));
    assert(reads(&hand, "1234m"));
    deal.rules = hupai_sanma();
    assert(hupai_waits(&deal, bit("5m"), &waits) == HUPAI_ERROR_NOT_IN_PLAY);
    for (int status = HUPAI_ERROR_STOPPED; status < -1; status++) {
        assert(strcmp(hupai_message(status), hupai_message(status + 1)) != 0);
    }
}

static bool stops_at_once(double done, void *asked) { return (void)done, ++*(int *)asked, false; }

static void advice(void) {
    hupai_hand far = parsed(hupai_riichi(), "147m258p369s12345z"), ready = parsed(hupai_riichi(), "23m55z");
    hupai_advice plan;
    int asked = 0;
    assert(hupai_plan_while(&far, NONE, 17, 3, stops_at_once, &asked, &plan) == HUPAI_ERROR_STOPPED && asked == 1);
    assert(hupai_is_furiten(&ready, bit("4m")) == 1 && hupai_is_furiten(&ready, bit("5m")) == 0);

    hupai_deal deal = {hupai_riichi(), 0, {0}, {0}};
    hupai_good_wait_counts waits;
    assert(hupai_good_waits(&deal, NULL, 0, 0, 5, &waits) == HUPAI_OK && waits.lone_ready_deals.low == 25434422215164);
    hupai_meld white = {HUPAI_TRIPLET, 31};
    assert(hupai_good_waits(&deal, &white, 1, 0, 5, &waits) == HUPAI_OK && waits.probability[31] < 0.01);
    assert(hupai_good_waits(&deal, NULL, 0, 0, 0, &waits) == HUPAI_ERROR_OUT_OF_RANGE);
}

static void which_shape_won(void) {
    char name[HUPAI_NAME_TEXT];
    hupai_rules rules = hupai_riichi();
    assert(hupai_rules_form_count(rules) == 3 && hupai_rules_win_size(hupai_taiwan()) == 17);
    assert(hupai_rules_kinds(hupai_sichuan()) == bit("1z") - 1);
    assert(hupai_rules_name(rules, name, sizeof name) == 6 && strcmp(name, "riichi") == 0);
    assert(hupai_rules_name(rules, name, 6) == HUPAI_ERROR_OUT_OF_RANGE);
    assert(hupai_rules_form_name(rules, 1, name, sizeof name) > 0 && strcmp(name, "seven-distinct-pairs") == 0);
    assert(hupai_rules_form_name(rules, 3, name, sizeof name) == HUPAI_ERROR_OUT_OF_RANGE);

    hupai_split splits[3];
    hupai_hand hand = parsed(rules, "112233m445566p7s*");
    assert(hupai_forms(&hand) == 3 && hupai_shanten_of(&hand, 2) == 10);
    assert(hupai_splits(&hand, splits, 3) == 2 && hupai_splits(&hand, splits, 1) == 1);
    assert(splits[0].form == 0 && splits[0].group_count == 5 && splits[1].form == 1 && splits[1].group_count == 7);
    assert(memcmp(splits[0].sizes, "\3\3\3\3\2", 6) == 0 && memcmp(splits[0].kinds, "\0\1\2\0\1\2\14", 7) == 0);
    assert(splits[0].wildcards[kind("7s")] == 1 && hupai_splits(&hand, splits, -1) == HUPAI_ERROR_OUT_OF_RANGE);

    hupai_quad_list quads;
    hand = parsed(rules, "11112m55p5z[555z]");
    assert(hupai_forms(&hand) == 0 && hupai_splits(&hand, splits, 3) == 0);
    assert(hupai_shanten_of(&hand, 1) == HUPAI_ERROR_NO_HAND);
    assert(hupai_quads(&hand, NONE, &quads) == HUPAI_OK && quads.count == 2);
    assert(quads.quads[0].meld.shape == HUPAI_CONCEALED_QUAD && quads.quads[1].meld.shape == HUPAI_QUAD);
    assert(quads.quads[1].after.shanten == 0 && quads.quads[1].after.useful == bit("3m"));
}

static void readers(void) {
    hupai_meld melds[HUPAI_MOST_MELDS];
    uint8_t counts[HUPAI_KINDS];
    assert(hupai_suit_parse("sou") == 2 && hupai_suit_parse("z") == HUPAI_ERROR_NOTATION);
    assert(hupai_melds_parse(melds, hupai_basic(), "[123m]{5555z}") == 2 && melds[1].first == kind("5z"));
    assert(hupai_tiles_parse(counts, hupai_basic(), "11m") == HUPAI_OK && counts[0] == 2);
    assert(hupai_tiles_parse(counts, hupai_basic(), "[111m]") == HUPAI_ERROR_NOTATION);
}

static void one_call(void) {
    hupai_rules all[] = {hupai_basic(), hupai_riichi(), hupai_mcr(), hupai_riichi(), hupai_basic()}, unset = {{0}};
    assert(hupai_rules_set_wild(&all[3], bit("5z")) == HUPAI_OK && hupai_rules_named(&all[4], "riichi") == HUPAI_OK);
    uint8_t counts[HUPAI_KINDS];
    assert(hupai_counts_parse(counts, all[0], "2288m114467p5555z") == HUPAI_OK);
    for (int index = 0; index < 5; index++) {
        hupai_hand hand;
        const hupai_rules *rules = &all[index];
        assert(hupai_hand_from_counts(&hand, *rules, counts) == HUPAI_OK);
        assert(hupai_counts_shanten(rules, counts) == hupai_shanten(&hand));
        assert(hupai_counts_is_win(rules, counts) == hupai_is_win(&hand));
        assert(hupai_counts_useful(rules, counts) == hupai_useful(&hand));
        assert(hupai_counts_spare(rules, counts) == hupai_spare(&hand));
    }
    assert(hupai_counts_shanten(&unset, counts) == HUPAI_ERROR_UNSET);
    assert(hupai_counts_shanten(NULL, counts) == HUPAI_ERROR_NULL && hupai_counts_useful(all, NULL) == HUPAI_BAD_SET);
    counts[0] = 5;
    assert(hupai_counts_is_win(&all[1], counts) == HUPAI_ERROR_TOO_MANY_COPIES);
}

static void fails_with_its_cause(void) { assert(kind("8z") < -1 && strstr(hupai_last_error(), "no 8z")); }
static void at_thread_end(void *unused) { (void)unused, fails_with_its_cause(); }

// The key is made after the first error, so that its destructor runs after any of the library's own.
static void *failing_thread(void *unused) {
    pthread_key_t key;
    fails_with_its_cause();
    assert(pthread_key_create(&key, at_thread_end) == 0 && pthread_setspecific(key, NONE) == 0);
    return unused;
}

int main(void) {
    pthread_t thread;
    assert(atexit(fails_with_its_cause) == 0);
    assert(pthread_create(&thread, NULL, failing_thread, NULL) == 0 && pthread_join(thread, NULL) == 0);
    rule_sets();
    a_regional_game();
    a_game();
    which_shape_won();
    readers();
    one_call();
    counts_and_chances();
    advice();
    bad_input();
    return 0;
}
