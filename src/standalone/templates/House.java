import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/**
 * Answers questions about mahjong hands. It needs Java 8, keeps no state, and may be called from many threads.
 *
 * <p>A hand is 34 counts of concealed tiles, in the order 1-9m, 1-9p, 1-9s, 1-7z, with a number of wildcards and a list
 * of melds. It has 3n + 1 or 3n + 2 concealed tiles, wildcards among them. Melds that it is short of are taken as
 * called, tiles unknown. A set of kinds has bit k for kind k. Bad input throws IllegalArgumentException.
 */
public final class House {
    private House() {}

    /** Three tiles by their kinds, in any order, or a quad. */
    public static final class Meld {
        private final int[] kinds;
        private final boolean isConcealed;

        private Meld(boolean isConcealed, int... kinds) {
            Arrays.sort(kinds);
            this.kinds = kinds;
            this.isConcealed = isConcealed;
        }

        public static Meld of(int first, int second, int third) { return new Meld(false, first, second, third); }

        public static Meld run(int first) { return of(first, first + 1, first + 2); }

        public static Meld triplet(int kind) { return of(kind, kind, kind); }

        public static Meld quad(int kind) { return new Meld(false, kind, kind, kind, kind); }

        public static Meld concealedQuad(int kind) { return new Meld(true, kind, kind, kind, kind); }
    }

    /** A numbered suit, or none. */
    public enum Suit { NONE, MAN, PIN, SOU }

    /** One way to read the concealed tiles of a win. */
    public static final class Split {
        /** One of FORM_NAMES. */
        public final String form;
        /** The kinds of each group, in the order of the form's parts. */
        public final int[][] groups;
        /** What the wildcards stand for, lowest first. These are among the tiles of the groups. */
        public final int[] wildcards;

        private Split(String form, int[][] groups, int[] wildcards) {
            this.form = form;
            this.groups = groups;
            this.wildcards = wildcards;
        }
    }

    /** The first ways in which a win divides. */
    public static final class Splits {
        public final List<Split> list;
        /** Whether the limit left some out. */
        public final boolean hasMore;

        private Splits(List<Split> found, int limit) {
            hasMore = found.size() > limit;
            list = hasMore ? found.subList(0, limit) : found;
        }
    }

    /** What changes from table to table, or from deal to deal. A room never changes: each `with` makes another. */
    public static final class Room {
        /** The room that the rules describe. */
        public static final Room USUAL = new Room(USUAL_WILD, ALL_FORMS, Suit.values()[USUAL_VOID]);

        private final long wild;
        private final int forms;
        private final Suit voidSuit;

        private Room(long wild, int forms, Suit voidSuit) {
            this.wild = wild;
            this.forms = forms;
            this.voidSuit = voidSuit;
        }

        /** Makes the concealed tiles of just these kinds wildcards. */
        public Room withWild(int... kinds) {
            check(kinds != null, "the wild kinds are null");
            long set = 0;
            for (int kind : kinds) {
                check(kind >= 0 && kind < KINDS && COPIES_IN_PLAY[kind] > 0, "a wild kind is not in play");
                set |= 1L << kind;
            }
            return new Room(set, forms, voidSuit);
        }

        /** Lets just these of FORM_NAMES win. */
        public Room withForms(String... names) {
            check(names != null && names.length > 0, "a room needs a form");
            int set = 0;
            for (String name : names) {
                check(FORM_NAMES.contains(name), "these rules have no such form");
                set |= 1 << FORM_NAMES.indexOf(name);
            }
            return new Room(wild, set, voidSuit);
        }

        /** Declares the player's void suit, under rules that have one. */
        public Room withVoid(Suit suit) {
            check(suit == Suit.NONE || suit != null && HAS_VOID, "these rules have no such void suit");
            return new Room(wild, forms, suit);
        }

        /** Whether the hand wins, for some choice of its wildcards. */
        public boolean isWin(int[] counts, int wildcards, Meld... melds) {
            return new Hand(this, counts, wildcards, melds).wins();
        }

        /** The forms in which the hand wins: bit i stands for FORM_NAMES.get(i). */
        public int forms(int[] counts, int wildcards, Meld... melds) {
            Hand hand = new Hand(this, counts, wildcards, melds);
            int won = 0;
            for (int form = 0; form < FORM_NAMES.size(); form++) {
                hand.forms = forms & 1 << form;
                if (hand.wins()) won |= hand.forms;
            }
            return won;
        }

        /** The fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready. */
        public int shanten(int[] counts, int wildcards, Meld... melds) {
            Hand hand = new Hand(this, counts, wildcards, melds);
            return hand.missing(hand.size) - hand.wildcards - 1;
        }

        /** The kinds of which one more copy lowers the shanten. */
        public long useful(int[] counts, int wildcards, Meld... melds) {
            Hand hand = new Hand(this, counts, wildcards, melds);
            return hand.useful(hand.size);
        }

        /** At 3n + 1 tiles, the kinds that complete the hand. There are none if it is not ready. */
        public long readyTiles(int[] counts, int wildcards, Meld... melds) {
            Hand hand = new Hand(this, counts, wildcards, melds);
            return hand.isFull() ? 0 : hand.useful(hand.wildcards + 1);
        }

        /** At 3n + 2 tiles, the kinds whose discard leaves a ready hand. A wild tile is never offered. */
        public long readyDiscards(int[] counts, int wildcards, Meld... melds) {
            Hand hand = new Hand(this, counts, wildcards, melds);
            return hand.isFull() ? hand.kindsWithin(-1, hand.wildcards + 1) : 0;
        }

        /**
         * At 3n + 2 tiles, the discard that leaves the lowest shanten and the most live useful tiles. The seen tiles
         * are those out of play, but for the hand's own melds. It gives -1 if there is no tile to discard but a wild
         * one.
         */
        public int bestDiscard(int[] counts, int wildcards, int[] seen, Meld... melds) {
            Hand hand = new Hand(this, counts, wildcards, melds);
            int[] live = hand.live(seen);
            return hand.isFull() ? hand.bestDiscard(live) : -1;
        }

        /** At most `limit` of the ways in which a win divides. */
        public Splits splits(int[] counts, int wildcards, int limit, Meld... melds) {
            check(limit >= 0, "the limit is negative");
            Hand hand = new Hand(this, counts, wildcards, melds);
            List<Split> found = new ArrayList<>();
            if (hand.wins()) hand.complete(new int[hand.wildcards], 0, found, limit);
            return new Splits(found, limit);
        }
        // begin count

        /**
         * The ways to fill a hand that has the tiles `held` so that it wins, while the tiles `seen` are out of play.
         * The room must have no wild kind.
         */
        public long winningDeals(int[] held, int[] seen) {
            check(wild == 0, "deals cannot be counted with wild kinds");
            Hand hand = new Hand(this, held, new Meld[0]);
            check(hand.tiles <= WIN_SIZE, BAD_SIZE);
            int[] live = hand.live(seen);
            for (int kind = 0; kind < KINDS; kind++)
                if (hand.held[kind] > 0) hand.voids &= ~(1 << suitOf(kind));
            // By inclusion and exclusion, since a hand may lack several suits.
            long wins = 0;
            for (int lacked = hand.voids; lacked != 0; lacked = (lacked - 1) & hand.voids)
                wins += (Integer.bitCount(lacked) % 2 == 1 ? 1 : -1) * hand.count(live, lacked);
            return wins;
        }
        // end count
    }

    /** Asks the usual room. */
    public static boolean isWin(int[] counts, int wildcards, Meld... melds) {
        return Room.USUAL.isWin(counts, wildcards, melds);
    }

    /** Asks the usual room. */
    public static int forms(int[] counts, int wildcards, Meld... melds) {
        return Room.USUAL.forms(counts, wildcards, melds);
    }

    /** Asks the usual room. */
    public static int shanten(int[] counts, int wildcards, Meld... melds) {
        return Room.USUAL.shanten(counts, wildcards, melds);
    }

    /** Asks the usual room. */
    public static long useful(int[] counts, int wildcards, Meld... melds) {
        return Room.USUAL.useful(counts, wildcards, melds);
    }

    /** Asks the usual room. */
    public static long readyTiles(int[] counts, int wildcards, Meld... melds) {
        return Room.USUAL.readyTiles(counts, wildcards, melds);
    }

    /** Asks the usual room. */
    public static long readyDiscards(int[] counts, int wildcards, Meld... melds) {
        return Room.USUAL.readyDiscards(counts, wildcards, melds);
    }

    /** Asks the usual room. */
    public static int bestDiscard(int[] counts, int wildcards, int[] seen, Meld... melds) {
        return Room.USUAL.bestDiscard(counts, wildcards, seen, melds);
    }

    /** Asks the usual room. */
    public static Splits splits(int[] counts, int wildcards, int limit, Meld... melds) {
        return Room.USUAL.splits(counts, wildcards, limit, melds);
    }
    // begin count

    /** Asks the usual room. */
    public static long winningDeals(int[] held, int[] seen) { return Room.USUAL.winningDeals(held, seen); }
    // end count

    private static final int KINDS = 34, RANKS = 9, SHARES = 16;
    // More tiles than any hand lacks.
    private static final int FAR = 64;
    // A held tile is worth this much to a group, and one that is missing is worth its live copies.
    private static final int HELD = 16;
    private static final String BAD_COUNTS = "counts are 34 numbers, from 0 to the copies of each kind that are left";
    private static final String BAD_SIZE = "no hand has this many tiles";
    private static final String BAD_MELD = "these rules take no such meld";

    private static void check(boolean isRight, String fault) {
        if (!isRight) throw new IllegalArgumentException(fault);
    }

    // The suits count from 1, and the honours are 4.
    private static int suitOf(int kind) { return kind / RANKS + 1; }

    private static int lowest(long kinds) { return Long.numberOfTrailingZeros(kinds); }

    private static int[] tilesOf(int group) {
        return Arrays.copyOfRange(GROUP_TILES, GROUP_TILE_STARTS[group], GROUP_TILE_STARTS[group + 1]);
    }

    private static final class Hand {
        final Room room;
        // As they were given, wild tiles and all.
        final int[] counts;
        // Without its wild tiles, and with two zeros after the honours.
        final int[] held;
        // The copies of each kind that are not in its melds.
        final int[] outsideMelds;
        // Whether its melds use up copies that a win could have.
        final boolean hasCaps;
        // The sum of `held`, its wildcards, and the concealed tiles of the wins that it aims for.
        int tiles, wildcards, size;
        // What its melds have left to win with.
        int row;
        // Bit s is set if a win may lack suit s. Rules with no void suit have only bit 0, which is no suit.
        int voids;
        int forms;
        // A win may add tiles only from this kind on.
        int firstToAdd;

        // Checks all but the size.
        Hand(Room room, int[] counts, Meld[] melds) {
            check(counts != null && counts.length == KINDS, BAD_COUNTS);
            check(melds != null, BAD_MELD);
            this.room = room;
            this.counts = counts;
            held = Arrays.copyOf(counts, 4 * RANKS);
            forms = room.forms;
            row = FIRST_ROWS[room.voidSuit.ordinal()];
            // A player who has declared no suit may lack any of the three.
            voids = HAS_VOID && room.voidSuit == Suit.NONE ? 0b1110 : 1 << room.voidSuit.ordinal();
            hasCaps = melds.length > 0 && !HAS_FIFTH_COPY;
            outsideMelds = melds.length == 0 ? COPIES_IN_PLAY : COPIES_IN_PLAY.clone();
            for (Meld meld : melds) readMeld(meld);
            readCounts();
        }

        Hand(Room room, int[] counts, int freeWildcards, Meld[] melds) {
            this(room, counts, melds);
            check(freeWildcards >= 0 && freeWildcards <= WIN_SIZE, BAD_SIZE);
            wildcards += freeWildcards;
            int concealed = tiles + wildcards;
            check(concealed + 3 * melds.length <= WIN_SIZE && WIN_SIZES[concealed] > 0, BAD_SIZE);
            size = WIN_SIZES[concealed];
            boolean isSure = voids != 0 && concealed >= SURE_SIZE && forms == ALL_FORMS;
            check(isSure || missing(size) <= size, "no win is left: no form takes these melds and any void suit");
        }

        void readMeld(Meld meld) {
            check(meld != null && meld.kinds[0] >= 0 && meld.kinds[2] < KINDS, BAD_MELD);
            for (int kind : meld.kinds) {
                check(outsideMelds[kind]-- > 0, BAD_COUNTS);
                voids &= ~(1 << suitOf(kind));
            }
            int first = meld.kinds[0], meldClass = MELD_CLASS_COUNT;
            for (int shape = 0; shape < MELD_SHAPE_COUNT; shape++) {
                boolean isAlike = MELD_SHAPES[3 * shape] == meld.kinds[1] - first &&
                                  MELD_SHAPES[3 * shape + 1] == meld.kinds[2] - first &&
                                  MELD_SHAPES[3 * shape + 2] == (meld.isConcealed ? 1 : 0);
                if (isAlike) meldClass = MELD_CLASSES[KINDS * shape + first];
            }
            check(meldClass < MELD_CLASS_COUNT, BAD_MELD);
            row = NEXT_ROWS[MELD_CLASS_COUNT * row + meldClass];
        }

        void readCounts() {
            // A count that is negative or too high sets the sign.
            int sum = 0, signs = 0;
            for (int kind = 0; kind < KINDS; kind++) {
                int copies = held[kind];
                sum += copies;
                signs |= copies | outsideMelds[kind] - copies;
            }
            check(signs >= 0, BAD_COUNTS);
            tiles = sum;
            for (long rest = room.wild; rest != 0; rest &= rest - 1) {
                wildcards += held[lowest(rest)];
                change(lowest(rest), -held[lowest(rest)]);
            }
        }

        // The copies that are neither the hand's nor seen.
        int[] live(int[] seen) {
            check(seen != null && seen.length == KINDS, BAD_COUNTS);
            int[] live = new int[KINDS];
            for (int kind = 0; kind < KINDS; kind++) {
                live[kind] = outsideMelds[kind] - counts[kind] - seen[kind];
                check(seen[kind] >= 0 && live[kind] >= 0, BAD_COUNTS);
            }
            return live;
        }

        // Whether it has 3n + 2 tiles.
        boolean isFull() { return tiles + wildcards == size; }

        // The most concealed copies that a win can have.
        int cap(int kind) {
            if (kind < firstToAdd) return held[kind];
            return HAS_FIFTH_COPY && COPIES_IN_PLAY[kind] > 0 ? size : outsideMelds[kind];
        }

        void change(int kind, int copies) {
            held[kind] += copies;
            tiles += copies;
        }

        // begin walk
        // ---- The walk by groups ----
        //
        // Each suit, and the honours, walks to a class, which stands for what that group lacks for each share of a win.
        // A look-up merges two classes into a half, and the halves divide the win in the cheapest way. It does not know
        // that melds use up copies, so its answer is a lower bound.

        boolean isOpenGoal(int goal) {
            return GOAL_SIZES[goal] == size && (forms >> GOAL_FORMS[goal] & voids >> GOAL_VOIDS[goal] & 1) == 1;
        }

        int classOf(int goal, int group) {
            int first = RANKS * group;
            return readThree(readThree(readThree(GOAL_STARTS[4 * goal + group], first), first + 3), first + 6);
        }

        // Written out, since so short a loop costs more than its steps.
        int readThree(int state, int kind) {
            int second = TRANSITIONS[5 * state + held[kind]], third = TRANSITIONS[5 * second + held[kind + 1]];
            return TRANSITIONS[5 * third + held[kind + 2]];
        }

        static int join(int goal, int man, int pin, int sou, int honours) {
            int first = SHARES * MERGES[MERGE_ROWS[man] + pin], second = SHARES * MERGES[MERGE_ROWS[sou] + honours];
            int bars = SHARES * GOAL_BARS[goal], whole = GOAL_SHARES[goal], missing = FAR;
            for (int share = 0; share <= whole; share++) {
                int cost = HALVES[first + share] + HALVES[second + whole - share];
                missing = Math.min(missing, cost + BAR_ROWS[bars + share]);
            }
            return missing;
        }

        // If a win must use every tile, the groups cannot lend each other any, and their needs bound what it lacks.
        int mostNeeds(int step, int most) { return tiles + step + most == size ? most : Short.MAX_VALUE; }

        // The tiles that the hand lacks for one goal, or any number above `most`.
        int walkGoal(int goal, int most) {
            int man = classOf(goal, 0), pin = classOf(goal, 1);
            if (CLASS_NEEDS[man] + CLASS_NEEDS[pin] > mostNeeds(0, most)) return FAR;
            return join(goal, man, pin, classOf(goal, 2), classOf(goal, 3));
        }

        int walk(int most) {
            int missing = FAR;
            for (int at = ROW_GOAL_STARTS[row]; at < ROW_GOAL_STARTS[row + 1] && tiles + missing > size; at++)
                if (isOpenGoal(ROW_GOALS[at])) missing = Math.min(missing, walkGoal(ROW_GOALS[at], most));
            return missing;
        }

        // Whether some win that lacks just `missing` tiles has a copy that the melds have used up. A win has some
        // tiles exactly if adding them brings the hand as many steps closer.
        boolean isAtRisk(int missing) {
            boolean isAtRisk = false;
            for (int kind = 0; hasCaps && kind < KINDS && !isAtRisk; kind++) {
                int added = outsideMelds[kind] - held[kind] + 1;
                if (outsideMelds[kind] == COPIES_IN_PLAY[kind] || added > missing) continue;
                change(kind, added);
                isAtRisk = walk(missing - added) == missing - added;
                change(kind, -added);
            }
            return isAtRisk;
        }

        // Those of `kinds` that the walk finds within `most` after a change of `step` copies. Only their group is
        // walked again. The table cannot read a fifth copy, so such a kind stays.
        long walkChanges(long kinds, int step, int most) {
            long found = 0;
            int farthest = step > 0 ? most + 1 : most;
            for (int at = ROW_GOAL_STARTS[row]; at < ROW_GOAL_STARTS[row + 1]; at++) {
                int goal = ROW_GOALS[at];
                if (!isOpenGoal(goal) || walkGoal(goal, farthest) > farthest) continue;
                int[] classes = {classOf(goal, 0), classOf(goal, 1), classOf(goal, 2), classOf(goal, 3)};
                int spareNeeds = mostNeeds(step, most);
                for (int each : classes) spareNeeds -= CLASS_NEEDS[each];
                for (long rest = kinds & ~found; rest != 0; rest &= rest - 1) {
                    int kind = lowest(rest), group = kind / RANKS, unchanged = classes[group];
                    int ownNeeds = spareNeeds + CLASS_NEEDS[unchanged];
                    if (ownNeeds < 0) continue;
                    change(kind, step);
                    boolean isFifth = held[kind] > 4;
                    if (!isFifth) classes[group] = classOf(goal, group);
                    change(kind, -step);
                    boolean mayFit = CLASS_NEEDS[classes[group]] <= ownNeeds;
                    if (isFifth || mayFit && join(goal, classes[0], classes[1], classes[2], classes[3]) <= most)
                        found |= 1L << kind;
                    classes[group] = unchanged;
                }
            }
            return found;
        }
        // end walk

        // ---- The slow walk ----
        //
        // A machine spells the wins of a target kind by kind, in every way at once. It knows that melds use up copies.

        // The tiles that the hand lacks for a target without the suit `lacked`, or any number above `most`.
        int spell(int target, int lacked, int most) {
            // Each held tile that a win leaves out is one more that it lacks.
            int mostLeftOut = most + tiles - size, shares = TARGET_SHARES[target] + 1;
            Layer last = new Layer(), next = new Layer();
            last.clear();
            last.reach(0, shares, 0);
            last.missing[shares - 1] = 0;

            for (int kind = 0; kind < KINDS; kind++) {
                int fixed = FIXED_COPIES[KINDS * TARGET_FIXED[target] + kind];
                int cap = suitOf(kind) == lacked ? 0 : Math.min(TARGET_COPIES[target], cap(kind));
                boolean isAlive = false;
                next.clear();
                int move = FIRST_MOVES[KINDS * TARGET_MACHINES[target] + kind];
                for (; MOVE_COPIES[move] + fixed <= cap; move++) {
                    int copies = MOVE_COPIES[move] + fixed, cost = Math.max(0, copies - held[kind]);
                    int least = last.least[MOVE_FROM[move]] + cost;
                    if (least > most || copies + mostLeftOut < held[kind]) continue;
                    next.reach(MOVE_TO[move], shares, least);
                    next.move(last, move, shares, cost);
                    isAlive = true;
                }
                if (!isAlive) return FAR;
                Layer older = last;
                last = next;
                next = older;
            }
            return last.missing[0];
        }

        // The same for any suit that a win may lack.
        int walkTarget(int target, int most) {
            int missing = FAR;
            for (int suits = voids; suits != 0; suits &= suits - 1)
                missing = Math.min(missing, spell(target, lowest(suits), Math.min(most, missing - 1)));
            return missing;
        }

        int[] targets() {
            int[] open = Arrays.copyOfRange(ROW_TARGETS, ROW_TARGET_STARTS[row], ROW_TARGET_STARTS[row + 1]);
            int count = 0;
            for (int target : open)
                if (TARGET_SIZES[target] == size && (forms >> TARGET_FORMS[target] & 1) == 1) open[count++] = target;
            return Arrays.copyOf(open, count);
        }

        int slowWalk(int most) {
            int missing = FAR;
            for (int target : targets()) missing = Math.min(missing, walkTarget(target, Math.min(most, missing - 1)));
            return missing;
        }

        // ---- The nearest wins ----

        // The tiles that the hand lacks, wildcards aside, or any number above `most`.
        int missing(int most) {
            // begin walk
            int missing = walk(most);
            if (missing > most || !isAtRisk(missing)) return missing;
            // end walk
            return slowWalk(most);
        }

        // The kinds of which `step` more copies, 1 or -1, leave it lacking at most `most` tiles. No wild kind is one.
        long kindsWithin(int step, int most) {
            long kinds = 0;
            boolean isSure = false;
            for (int kind = 0; kind < KINDS; kind++)
                kinds |= (held[kind] + step >= 0 && held[kind] + step <= cap(kind) ? 1L : 0L) << kind;
            kinds &= ~room.wild;
            // begin walk
            kinds = walkChanges(kinds, step, most);
            isSure = !hasCaps;
            // end walk
            for (long rest = kinds; rest != 0; rest &= rest - 1) {
                int kind = lowest(rest);
                change(kind, step);
                if (held[kind] > 4 ? slowWalk(most) > most : !isSure && missing(most) > most) kinds &= ~(1L << kind);
                change(kind, -step);
            }
            return kinds;
        }

        boolean wins() { return isFull() && missing(wildcards) == wildcards; }

        // None if it has won, or lacks more than `most`. A wild kind is useful while it has a copy outside the hand.
        long useful(int most) {
            int missing = missing(most);
            if (missing == wildcards || missing > most) return 0;
            long kinds = kindsWithin(1, missing - 1);
            for (long rest = room.wild; rest != 0; rest &= rest - 1)
                if (counts[lowest(rest)] < outsideMelds[lowest(rest)]) kinds |= 1L << lowest(rest);
            return kinds;
        }

        // ---- The best discard ----

        // How easily the wall completes a group. One that lacks more than three tiles counts for nothing.
        int ease(int[] group, int[] live) {
            int ease = HELD * HELD * HELD, copy = 0, missing = 0;
            for (int at = 0; at < group.length; at++) {
                int kind = group[at];
                copy = at > 0 && group[at - 1] == kind ? copy + 1 : 0;
                if (copy < counts[kind]) continue;
                if (++missing > 3) return 0;
                ease = ease / HELD * Math.max(0, live[kind] + counts[kind] - copy);
            }
            return ease;
        }

        // For each kind, the ease of all the groups that it could be in.
        int[] connections(int[] live) {
            boolean[] isOpen = new boolean[GROUP_COUNT];
            for (int target : targets()) {
                for (int slot = TARGET_SLOT_STARTS[target]; slot < TARGET_SLOT_STARTS[target + 1]; slot++) {
                    int part = SLOT_PARTS[slot];
                    for (int entry = PART_GROUP_STARTS[part]; entry < PART_GROUP_STARTS[part + 1]; entry++)
                        isOpen[PART_GROUPS[entry]] = true;
                }
            }
            int[] connections = new int[KINDS];
            for (int group = 0; group < GROUP_COUNT; group++) {
                int[] kinds = tilesOf(group);
                int ease = isOpen[group] && kinds.length > 1 ? ease(kinds, live) : 0;
                for (int at = 0; at < kinds.length; at++)
                    if (at == 0 || kinds[at - 1] != kinds[at]) connections[kinds[at]] += ease;
            }
            return connections;
        }

        // Of those that leave it nearest: the most live useful tiles, then the void suit or the least connected.
        int bestDiscard(int[] live) {
            int missing = Math.max(missing(size), wildcards + 1), best = -1, bestLive = -1;
            int[] connections = connections(live);
            for (long rest = kindsWithin(-1, missing); rest != 0; rest &= rest - 1) {
                int kind = lowest(rest), copies = 0;
                change(kind, -1);
                for (long useful = useful(missing); useful != 0; useful &= useful - 1) copies += live[lowest(useful)];
                change(kind, 1);
                if (suitOf(kind) == room.voidSuit.ordinal()) connections[kind] = -1;
                if (copies > bestLive || copies == bestLive && connections[kind] < connections[best]) {
                    best = kind;
                    bestLive = copies;
                }
            }
            return best;
        }

        // ---- Splits ----

        // Turns the wildcards from number `done` on into tiles, in each way that wins, until `found` passes its limit.
        void complete(int[] added, int done, List<Split> found, int limit) {
            int left = wildcards - done, first = firstToAdd;
            for (int form = 0; left == 0 && form < FORM_NAMES.size(); form++) {
                TreeMap<int[], Split> byKey = new TreeMap<>(Divider::compare);
                for (int target : targets())
                    if (TARGET_FORMS[target] == form && walkTarget(target, 0) == 0)
                        new Divider(held, target, added, byKey).fill(0);
                found.addAll(byKey.values());
            }
            for (int kind = KINDS - 1; left > 0 && kind >= first && found.size() <= limit; kind--) {
                added[done] = firstToAdd = kind;
                change(kind, 1);
                if (slowWalk(left - 1) == left - 1) complete(added, done + 1, found, limit);
                change(kind, -1);
            }
        }
        // begin count

        // ---- The outer loop ----

        // The winning deals that draw nothing of the suits `lacked`. A cell is `state << 5 | tiles`.
        long count(int[] live, int lacked) {
            int[][] choose = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
            TreeMap<Integer, Long> last = new TreeMap<>(Collections.singletonMap(DEAL_START << 5, 1L));
            for (int kind = 0; kind < KINDS; kind++) {
                int[] factors = choose[(lacked >> suitOf(kind) & 1) == 1 ? 0 : live[kind]];
                TreeMap<Integer, Long> next = new TreeMap<>();
                for (int cell : last.keySet()) {
                    for (int drawn = 0; drawn < factors.length; drawn++) {
                        int copies = held[kind] + drawn, sum = (cell & 31) + copies;
                        int state = DEAL_TRANSITIONS[5 * (cell >> 5) + copies];
                        if (DEAL_GAPS[kind] == 1) state = DEAL_TRANSITIONS[5 * state];
                        if (state != 0 && sum <= WIN_SIZE)
                            next.merge(state << 5 | sum, last.get(cell) * factors[drawn], Long::sum);
                    }
                }
                last = next;
            }
            long wins = 0;
            for (int cell : last.keySet())
                if ((cell & 31) == WIN_SIZE && (DEAL_FORMS[cell >> 5] & forms) != 0) wins += last.get(cell);
            return wins;
        }
        // end count
    }

    // One layer of the slow walk.
    private static final class Layer {
        // By state and by the share that is still to be filled, the fewest tiles missing so far.
        final byte[] missing = new byte[LAYER_SIZE];
        // A lower bound for all the shares of a state, and FAR where no move has come yet.
        final byte[] least = new byte[MOST_STATES];

        void clear() { Arrays.fill(least, (byte)FAR); }

        void reach(int state, int shares, int bound) {
            if (least[state] == FAR) Arrays.fill(missing, state * shares, (state + 1) * shares, (byte)FAR);
            least[state] = (byte)Math.min(least[state], bound);
        }

        void move(Layer last, int move, int shares, int cost) {
            int from = MOVE_FROM[move] * shares + MOVE_SHARES[move], to = MOVE_TO[move] * shares;
            for (int left = 0; left + MOVE_SHARES[move] < shares; left++) {
                int offer = last.missing[from + left] + cost + BAR_ROWS[SHARES * MOVE_BARS[move] + left];
                missing[to + left] = (byte)Math.min(missing[to + left], offer);
            }
        }
    }

    // Fills the slots of one target with the tiles of a win, in every way.
    private static final class Divider {
        final int[] left;
        final int target, firstSlot;
        final int[] wildcards;
        // By slot: its entry in PART_GROUPS, or -1 while it is empty.
        final int[] entries;
        // Orders splits: the lowest pairs first, and runs before triplets. Two with the same groups are one.
        final int[] key = new int[GROUP_COUNT];
        final TreeMap<int[], Split> byKey;

        Divider(int[] win, int target, int[] wildcards, TreeMap<int[], Split> byKey) {
            this.left = win.clone();
            this.target = target;
            this.wildcards = wildcards;
            this.byKey = byKey;
            firstSlot = TARGET_SLOT_STARTS[target];
            entries = new int[TARGET_SLOT_STARTS[target + 1] - firstSlot];
            Arrays.fill(entries, -1);
        }

        static int compare(int[] a, int[] b) {
            for (int group = 0; group < GROUP_COUNT; group++)
                if (a[group] != b[group]) return a[group] - b[group];
            return 0;
        }

        // Takes a group's tiles, or with a step of -1 puts them back. It says whether they were all there.
        boolean take(int group, int step) {
            int[] kinds = tilesOf(group);
            boolean wereThere = true;
            for (int kind : kinds) {
                wereThere &= left[kind] > 0;
                left[kind] -= step;
            }
            key[group] += kinds.length == 3 && kinds[0] == kinds[2] ? step : -step;
            return wereThere;
        }

        // The lowest tile that is left must begin a group. The slots of one part are filled in order.
        void fill(int kind) {
            while (kind < KINDS && left[kind] == 0) kind++;
            if (kind == KINDS) byKey.putIfAbsent(key.clone(), split());
            for (int slot = 0; kind < KINDS && slot < entries.length; slot++) {
                int part = SLOT_PARTS[firstSlot + slot];
                boolean follows = slot > 0 && SLOT_PARTS[firstSlot + slot - 1] == part;
                int entry = follows ? entries[slot - 1] : PART_GROUP_STARTS[part];
                if (entries[slot] >= 0 || entry < 0) continue;
                for (; entry < PART_GROUP_STARTS[part + 1]; entry++) {
                    int group = PART_GROUPS[entry];
                    if (GROUP_TILES[GROUP_TILE_STARTS[group]] != kind) continue;
                    entries[slot] = entry;
                    if (take(group, 1)) fill(kind);
                    take(group, -1);
                }
                entries[slot] = -1;
            }
        }

        Split split() {
            int[][] groups = new int[entries.length][];
            for (int slot = 0; slot < entries.length; slot++)
                groups[SLOT_PLACES[firstSlot + slot]] = tilesOf(PART_GROUPS[entries[slot]]);
            return new Split(FORM_NAMES.get(TARGET_FORMS[target]), groups, wildcards.clone());
        }
    }

    // ---- The tables ----

    // A method has room for only a few thousand constants, so the tables are packed in strings.
    private static int[] numbers(String... strings) {
        return Arrays.stream(String.join("", strings).split(" "))
            .filter(word -> !word.isEmpty())
            .mapToInt(Integer::parseInt)
            .toArray();
    }

    // begin tables
    // clang-format off
    /** The tiles in a win. */
    public static final int WIN_SIZE = 2;

    /** A bit for each form. */
    private static final int ALL_FORMS = 1;

    /** The name of each form. */
    public static final List<String> FORM_NAMES = Collections.unmodifiableList(Arrays.asList("pair"));

    /** The wild kinds, unless a room names others. */
    private static final long USUAL_WILD = 0x0L;

    /** The declared void suit, unless a room names another. */
    private static final int USUAL_VOID = 0;

    /** Whether a win must lack a suit. */
    private static final boolean HAS_VOID = false;

    /** Whether a win may have more than four copies of a kind. */
    private static final boolean HAS_FIFTH_COPY = false;

    /** With every form on, a hand of so many concealed tiles or more has some win to aim for. */
    private static final int SURE_SIZE = 1;

    /** How many shapes a meld may have. */
    private static final int MELD_SHAPE_COUNT = 3;

    /** How many classes of melds there are. */
    private static final int MELD_CLASS_COUNT = 1;

    /** The most states of a machine at one kind. */
    private static final int MOST_STATES = 1;

    /** The most numbers in a layer of the slow walk. */
    private static final int LAYER_SIZE = 2;

    /** How many groups the parts take. */
    private static final int GROUP_COUNT = 34;

    /** The state in which a whole hand starts. */
    private static final int DEAL_START = 1;

    // By kind: the copies in play.
    private static final int[] COPIES_IN_PLAY = numbers(
        "4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 ");

    // By concealed tiles: those of the wins that such a hand aims for, or 0 if no hand has so many.
    private static final int[] WIN_SIZES = numbers(
        "0 2 2 ");

    // By shape: how far a meld's second and third tiles lie from its first, and 1 if it is concealed.
    private static final int[] MELD_SHAPES = numbers(
        "0 0 0  1 2 0  0 0 1 ");

    // By shape and first kind: the meld's class, or 255 if no hand may have it.
    private static final int[] MELD_CLASSES = numbers(
        "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 "
        + "0 0 0 0 0 0 0 255 255 0 0 0 0 0 0 0 255 255 0 0 0 0 0 0 0 255 255 255 255 255 255 255 255 255 "
        + "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ");

    // A row is what is known once the melds have been read. By declared void suit: the row for no melds.
    private static final int[] FIRST_ROWS = numbers(
        "0 0 0 0 ");

    // By row and class: the row after one more meld.
    private static final int[] NEXT_ROWS = numbers(
        "1  1 ");

    // Where each part of the next list begins, and where the last one ends.
    private static final int[] ROW_GOAL_STARTS = numbers(
        "0 1 1 ");

    // The goals of each row. A goal is one way to win, as what the three suits and the honours must supply.
    private static final int[] ROW_GOALS = numbers(
        "0 ");

    // By goal: its form.
    private static final int[] GOAL_FORMS = numbers(
        "0 ");

    // By goal: its concealed tiles.
    private static final int[] GOAL_SIZES = numbers(
        "2 ");

    // By goal: the suit that it lacks.
    private static final int[] GOAL_VOIDS = numbers(
        "0 ");

    // By goal: what the shares of the groups must add up to.
    private static final int[] GOAL_SHARES = numbers(
        "1 ");

    // By goal: the row of bars with the shares that one half may take.
    private static final int[] GOAL_BARS = numbers(
        "0 ");

    // By goal and group: the state in which its walk starts.
    private static final int[] GOAL_STARTS = numbers(
        "3 3 3 4 ");

    // The next state, by state and by copies read. A group ends in a class: one of the first states.
    private static final int[] TRANSITIONS = numbers(
        "0 0 0 0 0  1 1 1 1 1  2 2 2 2 2  5 6 7 7 7  8 9 10 10 10  4 11 12 12 12  11 11 12 12 12  12 12 12 12 12 "
        + "13 14 15 15 15  14 14 15 15 15  15 15 15 15 15  9 9 10 10 10  10 10 10 10 10  16 17 18 18 18  17 17 18 18 18 "
        + "18 18 18 18 18  19 20 21 21 21  20 20 21 21 21  21 21 21 21 21  22 23 24 24 24  23 23 24 24 24  24 24 24 24 24 "
        + "25 26 27 27 27  26 26 27 27 27  27 27 27 27 27  0 1 2 2 2  1 1 2 2 2  2 2 2 2 2 ");

    // By class: the fewest tiles that its group lacks, if a win leaves out none of that group.
    private static final int[] CLASS_NEEDS = numbers(
        "0 1 0 ");

    // By class: where its row of merges begins.
    private static final int[] MERGE_ROWS = numbers(
        "0 3 6 ");

    // By one class's row and another class: the half that the two make together.
    private static final int[] MERGES = numbers(
        "0 1 2 1 1 2 2 2 2 ");

    // By half and share: the tiles that it lacks to supply that share, or 255.
    private static final int[] HALVES = numbers(
        "0 2 255 255 255 255 255 255 255 255 255 255 255 255 255 255 "
        + "0 1 255 255 255 255 255 255 255 255 255 255 255 255 255 255 "
        + "0 0 255 255 255 255 255 255 255 255 255 255 255 255 255 255 ");

    // Where each part of the next list begins, and where the last one ends.
    private static final int[] ROW_TARGET_STARTS = numbers(
        "0 1 1 ");

    // The targets of each row. A target is one way to win, such as "two more melds and a pair".
    private static final int[] ROW_TARGETS = numbers(
        "0 ");

    // By target: its form.
    private static final int[] TARGET_FORMS = numbers(
        "0 ");

    // By target: its concealed tiles.
    private static final int[] TARGET_SIZES = numbers(
        "2 ");

    // By target: the most copies of one kind.
    private static final int[] TARGET_COPIES = numbers(
        "17 ");

    // By target: the places that its machine must fill.
    private static final int[] TARGET_SHARES = numbers(
        "1 ");

    // By target: its machine.
    private static final int[] TARGET_MACHINES = numbers(
        "0 ");

    // By target: its row in the next list.
    private static final int[] TARGET_FIXED = numbers(
        "0 ");

    // By row and kind: the copies that all such wins have. The machine spells the rest.
    private static final int[] FIXED_COPIES = numbers(
        "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ");

    // By machine and kind: where its moves begin.
    private static final int[] FIRST_MOVES = numbers(
        "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ");

    // By move: the copies that it spells. The fewest come first, and 255 ends a kind's moves.
    private static final int[] MOVE_COPIES = numbers(
        "0 2 255 ");

    // By move: the state that it leaves. A state is the tiles that begun groups still owe.
    private static final int[] MOVE_FROM = numbers(
        "0 0 0 ");

    // By move: the state that it leads to.
    private static final int[] MOVE_TO = numbers(
        "0 0 0 ");

    // By move: the share that its new groups take.
    private static final int[] MOVE_SHARES = numbers(
        "0 1 0 ");

    // By move: the row of bars with the shares that it may leave.
    private static final int[] MOVE_BARS = numbers(
        "0 1 0 ");

    // Rows with a number for each share: 0 if it is allowed, and 255 if it would overfill a part.
    private static final int[] BAR_ROWS = numbers(
        "0 0 255 255 255 255 255 255 255 255 255 255 255 255 255 255 "
        + "0 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 ");

    // Where each part of the next list begins, and where the last one ends.
    private static final int[] TARGET_SLOT_STARTS = numbers(
        "0 1 ");

    // The slots of each target, as the part that each belongs to. One group fills a slot.
    private static final int[] SLOT_PARTS = numbers(
        "0 ");

    // By slot: the place of its group in a split.
    private static final int[] SLOT_PLACES = numbers(
        "0 ");

    // Where each part of the next list begins, and where the last one ends.
    private static final int[] PART_GROUP_STARTS = numbers(
        "0 34 ");

    // The groups that each part takes, lowest first.
    private static final int[] PART_GROUPS = numbers(
        "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 ");

    // Where each part of the next list begins, and where the last one ends.
    private static final int[] GROUP_TILE_STARTS = numbers(
        "0 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62 64 66 68 ");

    // The kinds of each group. Pairs come first, then triplets from the highest down, then the rest.
    private static final int[] GROUP_TILES = numbers(
        "0 0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11 11 12 12 13 13 14 14 15 15 16 16 17 17 18 18 19 19 20 20 21 21 "
        + "22 22 23 23 24 24 25 25 26 26 27 27 28 28 29 29 30 30 31 31 32 32 33 33 ");

    // Reads a whole hand: the next state, by state and by copies. No input leaves state 0.
    private static final int[] DEAL_TRANSITIONS = numbers(
        "0 0 0 0 0  1 0 2 0 0  2 0 0 0 0 ");

    // By state: a bit for each form that wins there.
    private static final int[] DEAL_FORMS = numbers(
        "0 0 1 ");

    // By kind: 1 if a run must end after it. The count then reads a 0.
    private static final int[] DEAL_GAPS = numbers(
        "0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 ");
    // clang-format on
    // end tables
}
