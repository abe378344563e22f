import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Scanner;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Answers the questions of drivers.rs from the class House. */
public final class Main {
    final boolean isDeal;
    final long wild, forms;
    final int suit, wildcards;
    final House.Meld[] melds;
    final int[] counts = new int[34], seen = new int[34];

    Main(String line) {
        PrimitiveIterator.OfLong numbers = Arrays.stream(line.split(" ")).mapToLong(Long::parseLong).iterator();
        Supplier<Integer> next = () -> (int)numbers.nextLong();
        isDeal = next.get() == 1;
        wild = numbers.nextLong();
        forms = next.get();
        suit = next.get();
        wildcards = next.get();
        melds = new House.Meld[next.get()];
        for (int at = 0; at < melds.length; at++) {
            int kind = next.get();
            House.Meld three = House.Meld.of(kind, next.get(), next.get());
            melds[at] = new House.Meld[] {three, House.Meld.quad(kind), House.Meld.concealedQuad(kind)}[next.get()];
        }
        Arrays.setAll(counts, kind -> next.get());
        Arrays.setAll(seen, kind -> next.get());
    }

    static IntStream bits(long set) { return IntStream.range(0, 64).filter(bit -> (set >> bit & 1) == 1); }

    House.Room room() {
        String[] names = bits(forms).mapToObj(House.FORM_NAMES::get).toArray(String[] ::new);
        return House.Room.USUAL.withWild(bits(wild).toArray()).withForms(names).withVoid(House.Suit.values()[suit]);
    }

    String ask(Supplier<Object> plain, Supplier<Object> ofRoom, String ifBad) {
        try {
            return (suit < 0 ? plain : ofRoom).get().toString().replace("true", "1").replace("false", "0");
        } catch (IllegalArgumentException refused) {
            return ifBad;
        }
    }

    static String listed(int[] kinds) {
        return Arrays.stream(kinds).mapToObj(it -> it + ",").reduce("", String::concat);
    }

    static String written(House.Splits splits) {
        String text = "" + splits.hasMore;
        for (House.Split split : splits.list) {
            text += " " + House.FORM_NAMES.indexOf(split.form) + ":";
            for (int[] group : split.groups) text += listed(group) + "/";
            text += ":" + listed(split.wildcards);
        }
        return text;
    }

    String answer() {
        int[] c = counts;
        int w = wildcards;
        // begin count
        if (isDeal) return ask(() -> House.winningDeals(c, seen), () -> room().winningDeals(c, seen), "0");
        // end count
        String text = String.join(
            " ", ask(() -> House.isWin(c, w, melds), () -> room().isWin(c, w, melds), "?"),
            ask(() -> House.forms(c, w, melds), () -> room().forms(c, w, melds), "?"),
            ask(() -> House.shanten(c, w, melds), () -> room().shanten(c, w, melds), "?"),
            ask(() -> House.useful(c, w, melds), () -> room().useful(c, w, melds), "?"),
            ask(() -> House.readyTiles(c, w, melds), () -> room().readyTiles(c, w, melds), "?"),
            ask(() -> House.readyDiscards(c, w, melds), () -> room().readyDiscards(c, w, melds), "?"),
            ask(() -> House.bestDiscard(c, w, seen, melds), () -> room().bestDiscard(c, w, seen, melds), "-1"),
            ask(() -> written(House.splits(c, w, 6, melds)), () -> written(room().splits(c, w, 6, melds)), "?"));
        return text.equals("? ? ? ? ? ? -1 ?") ? "bad" : text;
    }

    static void refuses(Runnable question) {
        try {
            question.run();
        } catch (IllegalArgumentException refused) {
            return;
        }
        throw new AssertionError("bad input was taken");
    }

    static void refuseWhatNoQuestionCanSay() {
        int[] none = new int[34], odd = new int[34];
        odd[0] = Integer.MIN_VALUE;
        refuses(() -> House.isWin(null, 2));
        refuses(() -> House.isWin(new int[33], 2));
        refuses(() -> House.isWin(odd, 2));
        refuses(() -> House.isWin(none, 2, (House.Meld[])null));
        refuses(() -> House.isWin(none, 2, (House.Meld)null));
        refuses(() -> House.isWin(none, 2, House.Meld.run(Integer.MAX_VALUE)));
        refuses(() -> House.bestDiscard(none, House.WIN_SIZE, odd));
        refuses(() -> House.splits(none, House.WIN_SIZE, -1));
        refuses(() -> House.Room.USUAL.withWild(34));
        refuses(() -> House.Room.USUAL.withForms((String)null));
        refuses(() -> House.Room.USUAL.withVoid(null));
    }

    static ToLongFunction<Main> timed(String name) {
        if (name.equals("is_win")) return it -> House.isWin(it.counts, it.wildcards, it.melds) ? 1 : 0;
        if (name.equals("shanten")) return it -> House.shanten(it.counts, it.wildcards, it.melds);
        if (name.equals("useful")) return it -> House.useful(it.counts, it.wildcards, it.melds);
        if (name.equals("ready_tiles")) return it -> House.readyTiles(it.counts, it.wildcards, it.melds);
        if (name.equals("ready_discards")) return it -> House.readyDiscards(it.counts, it.wildcards, it.melds);
        return it -> House.bestDiscard(it.counts, it.wildcards, it.seen, it.melds);
    }

    public static void main(String[] arguments) throws java.io.IOException {
        PrintStream out = new PrintStream(System.out, true, "UTF-8");
        List<Main> all = new ArrayList<>();
        for (Scanner lines = new Scanner(System.in); lines.hasNextLine();) all.add(new Main(lines.nextLine()));
        if (arguments.length == 0) {
            refuseWhatNoQuestionCanSay();
            House.FORM_NAMES.forEach(out::println);
            all.forEach(it -> out.println(it.answer()));
            return;
        }
        ToLongFunction<Main> ask = timed(arguments[0]);
        long best = Long.MAX_VALUE, sum = 0;
        // Long enough for the optimising compiler to have run.
        for (long end = System.nanoTime() + 700_000_000; System.nanoTime() < end;) {
            long start = System.nanoTime();
            for (Main it : all) sum += ask.applyAsLong(it);
            best = Math.min(best, System.nanoTime() - start);
        }
        out.println(best / 1e9 + " " + sum);
    }
}
