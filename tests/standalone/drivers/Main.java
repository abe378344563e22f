import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Answers the questions of drivers.rs from the class House. */
final class Main {
    private record Question(boolean isDeal, int suit, int wildcards, House.Meld[] melds, int[] counts, int[] seen) {}

    private static List<Question> readAll() throws IOException {
        var words = new String(System.in.readAllBytes(), StandardCharsets.UTF_8).trim().split("\\s+");
        var numbers = Arrays.stream(words).map(Integer::valueOf).iterator();
        var all = new ArrayList<Question>();
        while (numbers.hasNext()) {
            int isDeal = numbers.next(), suit = numbers.next(), wildcards = numbers.next();
            var melds = new House.Meld[numbers.next()];
            for (int at = 0; at < melds.length; at++) {
                int first = numbers.next(), second = numbers.next(), third = numbers.next(), sort = numbers.next();
                melds[at] = new House.Meld(first, second, third, sort > 0, sort > 1);
            }
            int[] counts = IntStream.generate(numbers::next).limit(34).toArray();
            int[] seen = IntStream.generate(numbers::next).limit(34 * isDeal).toArray();
            all.add(new Question(isDeal == 1, suit, wildcards, melds, counts, seen));
        }
        return all;
    }

    private static String orBad(Supplier<Object> answer) {
        try {
            return answer.get().toString();
        } catch (IllegalArgumentException refusal) {
            return "bad";
        }
    }

    private static String answer(Question it) {
        // begin count
        if (it.isDeal) return orBad(() -> House.winningDeals(it.counts, it.seen));
        // end count
        // begin void
        if (it.suit >= 0) {
            var lacking = House.Lacking.values()[it.suit];
            return String.join(" ", orBad(() -> lacking.forms(it.counts, it.wildcards, it.melds) != 0 ? 1 : 0),
                               orBad(() -> lacking.forms(it.counts, it.wildcards, it.melds)),
                               orBad(() -> lacking.shanten(it.counts, it.wildcards, it.melds)),
                               orBad(() -> lacking.useful(it.counts, it.wildcards, it.melds)));
        }
        // end void
        return String.join(" ", orBad(() -> House.isWin(it.counts, it.wildcards, it.melds) ? 1 : 0),
                           orBad(() -> House.forms(it.counts, it.wildcards, it.melds)),
                           orBad(() -> House.shanten(it.counts, it.wildcards, it.melds)),
                           orBad(() -> House.useful(it.counts, it.wildcards, it.melds)));
    }

    public static void main(String[] arguments) throws IOException {
        var out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        var all = readAll();
        if (arguments.length == 0) {
            House.FORM_NAMES.forEach(out::println);
            all.forEach(it -> out.println(answer(it).replace("bad bad bad bad", "bad")));
            return;
        }
        // The first rounds warm the compiler up.
        long start = 0, sum = 0;
        for (int round = 0; round < 10; round++) {
            start = System.nanoTime();
            for (var it : all) {
                if (arguments[0].equals("shanten"))
                    sum += House.shanten(it.counts, it.wildcards, it.melds);
                else if (House.isWin(it.counts, it.wildcards, it.melds))
                    sum++;
            }
        }
        out.println((System.nanoTime() - start) / 1e9 + " " + sum);
    }
}
