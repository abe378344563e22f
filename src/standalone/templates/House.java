/**
 * Answers questions about mahjong hands. It needs Java 16, keeps no state, and may be called from many threads.
 *
 * <p>A hand is 34 counts of concealed tiles, in the order 1-9m, 1-9p, 1-9s, 1-7z, with a number of wildcards and a list
 * of melds. It has 3n + 1 or 3n + 2 concealed tiles, wildcards among them. Melds that it is short of are taken as
 * called, tiles unknown. A set of kinds has bit k for kind k. Bad input throws IllegalArgumentException.
 */
public final class House {
    private House() {}

    /** Three tiles by their kinds, in any order, or a quad by its kind three times. */
    public record Meld(int first, int second, int third, boolean isQuad, boolean isConcealed) {
        public static Meld of(int first, int second, int third) { return new Meld(first, second, third, false, false); }

        public static Meld run(int first) { return of(first, first + 1, first + 2); }

        public static Meld triplet(int kind) { return of(kind, kind, kind); }

        public static Meld quad(int kind) { return new Meld(kind, kind, kind, true, false); }

        public static Meld concealedQuad(int kind) { return new Meld(kind, kind, kind, true, true); }
    }

    /** One way to win beside some melds, such as "two more melds and a pair". Its machine must fill the share. */
    private record Target(int form, int size, int copies, int share, int machine) {}

    /**
     * A machine spells wins kind by kind, in every way at once. Its state is the tiles that begun groups still owe. A
     * move spells so many copies, and its new groups take a share of the places. Bit s of fits lets it leave share s.
     */
    private record Move(int from, int to, int copies, int share, int fits) {}

    // begin tables
    // clang-format off
    /** The tiles in a win. */
    public static final int WIN_SIZE = 2;
    /** The name of each form. */
    public static final java.util.List<String> FORM_NAMES = java.util.List.of("pair");
    private static final int LAYER_SIZE = 32;
    private static final boolean FIFTH_COPY = false;
    private static final boolean HAS_VOID = false;
    private static final int VOID_SUIT = -1;
    private static final int SURE_SIZE = 1;

    // By kind: 1 if it is in play.
    private static final int[] IN_PLAY = {
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    };

    // By kind: 1 if its concealed tiles are wildcards.
    private static final int[] IS_WILD = {
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    };

    // The next state, by state and by copies read. No input leaves state 0.
    private static final int[][] TRANSITIONS = {
        {0, 0, 0, 0, 0}, //   0 no win begins this way
        {1, 0, 2, 0, 0}, //   1 no pair yet
        {2, 0, 0, 0, 0}, //   2 pair taken
    };

    // State s accepts as form f if bit s % 8 of [s / 8][f] is set.
    private static final int[][] ACCEPTING = {
        {4},
    };

    // How far a meld's second and third tiles lie from its first, and 1 if it is concealed.
    private static final int[][] MELD_SHAPES = {
        {0, 0, 0}, {1, 2, 0}, {0, 0, 1},
    };

    // By shape and first kind: the meld's class, or 255 if no hand may have it.
    private static final int[][] MELD_CLASSES = {
        {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255},
        {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    };

    // By declared void suit, and then for none: the row for no melds.
    private static final int[] FIRST_ROWS = {
        0, 0, 0, 0,
    };

    // A row is what is known once the melds have been read. By row and class: the row after one more.
    private static final int[][] NEXT_ROWS = {
        {1}, {1},
    };

    // By row: the state in which the walk starts.
    private static final int[] STARTS = {
        1, 0,
    };

    // By row: where its targets begin in the next list.
    private static final int[] FIRST_TARGETS = {
        0, 1, 1,
    };

    // The targets of each row in turn.
    private static final int[] TARGETS_OF_ROWS = {
        0,
    };

    // Each form, beside each number and sort of melds.
    private static final Target[] TARGETS = {
        new Target(0, 2, 17, 1, 0),
    };

    // By target and kind: the copies that all its wins have.
    private static final int[][] FIXED = {
        {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    };

    // By machine and kind: where its moves begin.
    private static final int[][] FIRST_MOVES = {
        {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    };

    // Lists of moves, fewest copies first. One of 255 copies ends each.
    private static final Move[] MOVES = {
        new Move(0, 0, 0, 0, 3), new Move(0, 0, 2, 1, 1), new Move(0, 0, 255, 0, 3),
    };
    // clang-format on
    // end tables

    private static final int KINDS = 34, SINK = 0, FAR = 64, NONE = 255;

    /** The forms in which the hand wins: bit i stands for FORM_NAMES.get(i). */
    public static int forms(int[] counts, int wildcards, Meld... melds) {
        return new Hand(counts, wildcards, melds, VOID_SUIT).forms();
    }

    /** Whether the hand wins, for some choice of its wildcards. */
    public static boolean isWin(int[] counts, int wildcards, Meld... melds) {
        return forms(counts, wildcards, melds) != 0;
    }

    /** The fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready. */
    public static int shanten(int[] counts, int wildcards, Meld... melds) {
        return new Hand(counts, wildcards, melds, VOID_SUIT).shanten();
    }

    /** The kinds of which one more copy lowers the shanten: the waits, if the hand is ready. */
    public static long useful(int[] counts, int wildcards, Meld... melds) {
        return new Hand(counts, wildcards, melds, VOID_SUIT).useful();
    }
    // begin void

    /** The same questions for a player who has declared a void suit. */
    public enum Lacking {
        MAN,
        PIN,
        SOU;

        public int forms(int[] counts, int wildcards, Meld... melds) {
            return new Hand(counts, wildcards, melds, ordinal()).forms();
        }

        public int shanten(int[] counts, int wildcards, Meld... melds) {
            return new Hand(counts, wildcards, melds, ordinal()).shanten();
        }

        public long useful(int[] counts, int wildcards, Meld... melds) {
            return new Hand(counts, wildcards, melds, ordinal()).useful();
        }
    }
    // end void
    // begin count

    /** The ways to fill a hand that has the held tiles so that it wins, while the seen ones are out of play. */
    public static long winningDeals(int[] held, int[] seen) {
        checkCopies(held, seen);
        int voids = voidsOf(VOID_SUIT), tiles = 0;
        for (int kind = 0; kind < KINDS; kind++) {
            if (held[kind] > 0) voids &= ~(1 << kind / 9);
            tiles += held[kind];
        }
        require(tiles <= WIN_SIZE, "more tiles are held than a hand has");
        // By inclusion and exclusion, since a hand may lack several suits.
        long wins = 0;
        for (int lacked = voids; lacked != 0; lacked = lacked - 1 & voids)
            wins += (Integer.bitCount(lacked) % 2 == 1 ? 1 : -1) * count(held, seen, lacked);
        return wins;
    }

    /** The outer loop that counts: the winning deals that draw nothing of the suits that are lacked. */
    private static long count(int[] held, int[] seen, int lacked) {
        record Cell(int state, int tiles) {}
        var layer = java.util.Map.of(new Cell(STARTS[0], 0), 1L);
        for (int kind = 0; kind < KINDS; kind++) {
            int unseen = (lacked >> kind / 9 & 1) == 1 ? 0 : 4 * IN_PLAY[kind] - held[kind] - seen[kind];
            var next = new java.util.HashMap<Cell, Long>();
            for (int drawn = 0, choices = 1; drawn <= unseen; choices = choices * (unseen - drawn) / ++drawn) {
                int copies = held[kind] + drawn;
                for (var from : layer.entrySet()) {
                    var to = new Cell(read(from.getKey().state, kind, copies), from.getKey().tiles + copies);
                    if (to.state != SINK && to.tiles <= WIN_SIZE) next.merge(to, from.getValue() * choices, Long::sum);
                }
            }
            layer = next;
        }
        long wins = 0;
        for (var end : layer.entrySet())
            if (end.getKey().tiles == WIN_SIZE && formsAt(end.getKey().state) != 0) wins += end.getValue();
        return wins;
    }
    // end count

    private static void require(boolean isGood, String fault) {
        if (!isGood) throw new IllegalArgumentException(fault);
    }

    private static void checkCopies(int[] some, int[] others) {
        require(some != null && others != null && some.length == KINDS && others.length == KINDS,
                "34 counts are needed");
        for (int kind = 0; kind < KINDS; kind++) {
            require(some[kind] >= 0 && others[kind] >= 0, "a count is negative");
            require(some[kind] <= 4 * IN_PLAY[kind] - others[kind], "more copies of a kind than are in play");
        }
    }

    /** Bit s is set if a win may lack suit s. Rules with no void suit have only bit 4, which is no suit. */
    private static int voidsOf(int suit) { return !HAS_VOID ? 1 << 4 : suit < 0 ? 0b111 : 1 << suit; }

    /** Reads one kind, and then a zero wherever a run must end. */
    private static int read(int state, int kind, int copies) {
        for (; FIFTH_COPY && copies >= 4; copies -= 4) state = TRANSITIONS[state][4];
        state = TRANSITIONS[state][copies];
        return kind == 8 || kind == 17 || kind >= 26 && kind < 33 ? TRANSITIONS[state][0] : state;
    }

    private static int formsAt(int state) {
        int forms = 0;
        for (int form = 0; form < FORM_NAMES.size(); form++)
            forms |= (ACCEPTING[state / 8][form] >> state % 8 & 1) << form;
        return forms;
    }

    /** A way is the tiles that a hand lacks, above a bit for each kind that it lacks them of: missing << 34 | kinds. */
    private static int missing(long way) { return (int)(way >> KINDS); }

    /** The nearer of two ways, or both if they tie. */
    private static long nearer(long a, long b) { return missing(a) == missing(b) ? a | b : Math.min(a, b); }

    /** The nearest way to each state + share, with that share still to be filled. Only the live ones count. */
    private record Layer(long[] ways, int[] live) {
        Layer() { this(new long[LAYER_SIZE], new int[LAYER_SIZE / 16 + 1]); }
    }

    private record Nearest(long way, int forms) {}

    /** A checked hand. Its tiles of a wild kind are among the wildcards. */
    private static final class Hand {
        final int[] counts, held = new int[KINDS], called = new int[KINDS];
        /** The concealed tiles of the hand, and of the wins that it aims for. */
        int tiles, size;
        /** The row says what its melds have left to win with. */
        int wildcards, row, voids;

        Hand(int[] counts, int wildcards, Meld[] melds, int suit) {
            require(melds != null && melds.length <= WIN_SIZE / 3, "no hand has this many melds");
            require(wildcards >= 0 && wildcards <= WIN_SIZE, "no hand has this many wildcards");
            this.counts = counts;
            this.wildcards = tiles = wildcards;
            voids = voidsOf(suit);
            row = FIRST_ROWS[suit < 0 ? 3 : suit];
            for (Meld meld : melds) require(meld != null && add(meld) && voids != 0, "these rules take no such melds");
            checkCopies(counts, called);
            for (int kind = 0; kind < KINDS; kind++) {
                held[kind] = IS_WILD[kind] == 1 ? 0 : counts[kind];
                this.wildcards += counts[kind] - held[kind];
                tiles += counts[kind];
            }
            size = tiles / 3 * 3 + 2;
            require(tiles % 3 != 0 && size + 3 * melds.length <= WIN_SIZE, "no hand has this many tiles");
            require(tiles >= SURE_SIZE || search(size).forms != 0, "the melds or the void suit leave no win");
        }

        boolean add(Meld meld) {
            int[] kinds = {meld.first, meld.second, meld.third};
            java.util.Arrays.sort(kinds);
            if (kinds[0] < 0 || kinds[2] >= KINDS || (meld.isQuad ? kinds[0] != kinds[2] : meld.isConcealed))
                return false;
            for (int kind : kinds) {
                called[kind]++;
                voids &= ~(1 << kind / 9);
            }
            if (meld.isQuad) called[kinds[0]]++;
            int[] shape = {kinds[1] - kinds[0], kinds[2] - kinds[0], meld.isConcealed ? 1 : 0};
            for (int at = 0; at < MELD_SHAPES.length; at++) {
                if (java.util.Arrays.equals(MELD_SHAPES[at], shape) && MELD_CLASSES[at][kinds[0]] != NONE) {
                    row = NEXT_ROWS[row][MELD_CLASSES[at][kinds[0]]];
                    return true;
                }
            }
            return false;
        }

        int forms() { return wildcards == 0 ? walk() : search(wildcards).forms; }

        int shanten() { return missing(search(size).way) - wildcards - 1; }

        long useful() {
            long way = search(size).way, kinds = way & (1L << KINDS) - 1;
            // A wild kind is useful while it has a copy outside the hand.
            for (int kind = 0; kind < KINDS; kind++)
                if (IS_WILD[kind] == 1)
                    kinds = counts[kind] + called[kind] < 4 ? kinds | 1L << kind : kinds & ~(1L << kind);
            return missing(way) == wildcards ? 0 : kinds;
        }

        /** The forms in which a hand with no wildcard wins. */
        int walk() {
            int state = STARTS[row], lacked = voids;
            for (int kind = 0; kind < KINDS && state != SINK; kind++) {
                state = read(state, kind, held[kind]);
                if (held[kind] > 0) lacked &= ~(1 << kind / 9);
            }
            return lacked != 0 && tiles == size ? formsAt(state) : 0;
        }

        /** The nearest wins among those that lack at most so many tiles. */
        Nearest search(int most) {
            Layer last = new Layer(), next = new Layer();
            var nearest = new Nearest((long)FAR << KINDS, 0);
            for (int at = FIRST_TARGETS[row]; at < FIRST_TARGETS[row + 1]; at++) {
                int index = TARGETS_OF_ROWS[at];
                for (int left = voids; left != 0 && TARGETS[index].size == size; left &= left - 1) {
                    long found = run(index, Integer.numberOfTrailingZeros(left), most, last, next);
                    if (missing(found) > most) continue;
                    most = missing(found);
                    int tied = most == missing(nearest.way) ? nearest.forms : 0;
                    nearest = new Nearest(nearer(nearest.way, found), tied | 1 << TARGETS[index].form);
                }
            }
            return nearest;
        }

        /** The outer loop that searches: the nearest wins of a target, unless they lack more than most tiles. */
        long run(int index, int lacked, int most, Layer last, Layer next) {
            Target target = TARGETS[index];
            // Each held tile that a win leaves out is one more that it lacks.
            int mostLeftOut = most + tiles - wildcards - size;
            java.util.Arrays.fill(last.live, 0);
            last.live[0] = 1 << target.share;
            last.ways[target.share] = 0;
            boolean isLive = true;
            for (int kind = 0; kind < KINDS && isLive; kind++) {
                int cap = Math.min(target.copies, FIFTH_COPY ? size : 4 - called[kind]), fixed = FIXED[index][kind];
                if (IN_PLAY[kind] == 0 || kind / 9 == lacked) cap = 0;
                java.util.Arrays.fill(next.live, 0);
                isLive = false;
                for (int at = FIRST_MOVES[target.machine][kind]; MOVES[at].copies + fixed <= cap; at++) {
                    int surplus = MOVES[at].copies + fixed - held[kind];
                    long cost = surplus > 0 ? (long)surplus << KINDS | 1L << kind : 0;
                    if (-surplus <= mostLeftOut) isLive |= apply(MOVES[at], cost, most, last, next);
                }
                Layer spare = last;
                last = next;
                next = spare;
            }
            return (last.live[0] & 1) == 1 ? last.ways[0] : (long)FAR << KINDS;
        }

        /** One move, for each live share of its state. Returns whether any is still near enough. */
        static boolean apply(Move move, long cost, int most, Layer last, Layer next) {
            boolean isLive = false;
            int from = move.from + move.share;
            for (int shares = last.live[from / 16] >> from % 16 & move.fits; shares != 0; shares &= shares - 1) {
                int share = Integer.numberOfTrailingZeros(shares), to = move.to + share;
                long offer = last.ways[from + share] + cost;
                if (missing(offer) > most) continue;
                next.ways[to] = (next.live[to / 16] >> to % 16 & 1) == 1 ? nearer(next.ways[to], offer) : offer;
                next.live[to / 16] |= 1 << to % 16;
                isLive = true;
            }
            return isLive;
        }
    }
    // begin large

    // A method has at most 64 KB of code, so large tables come in pieces, each in a class of its own.
    private static int[] join(int[] first, int[] second) {
        int[] all = java.util.Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, all, first.length, second.length);
        return all;
    }

    private static <T> T[] join(T[] first, T[] second) {
        T[] all = java.util.Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, all, first.length, second.length);
        return all;
    }
    // end large
}
