// Answers the questions of drivers.rs from the package house.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"driver/house"
)

type question struct {
	isDeal, isUsual bool
	room            house.Room
	wildcards       int
	melds           []house.Meld
	counts, seen    house.Counts
}

func read(line string) (it question) {
	words := strings.Fields(line)
	next := func() int64 {
		number, _ := strconv.ParseInt(words[0], 10, 64)
		words = words[1:]
		return number
	}
	it.isDeal, it.room.Wild, it.room.FormsOn = next() == 1, uint64(next()), uint32(next())
	void := next()
	it.isUsual, it.room.Void, it.wildcards = void < 0, house.Suit(void), int(next())
	for melds := next(); melds > 0; melds-- {
		kinds := [3]uint8{uint8(next()), uint8(next()), uint8(next())}
		it.melds = append(it.melds, house.Meld{Kinds: kinds, Sort: house.Sort(next())})
	}
	for _, counts := range []*house.Counts{&it.counts, &it.seen} {
		for kind := range counts {
			counts[kind] = uint8(next())
		}
	}
	return it
}

var bit = map[bool]int{true: 1}

func listed(kinds []int) (text string) {
	for _, kind := range kinds {
		text += fmt.Sprint(kind, ",")
	}
	return text
}

func written(split house.Split) string {
	form, groups := 0, ""
	for house.FormNames[form] != split.Form {
		form++
	}
	for _, group := range split.Groups {
		groups += listed(group) + "/"
	}
	return fmt.Sprintf(" %d:%s:%s", form, groups, listed(split.Wildcards))
}

func answer(it question) string {
	// begin count
	if it.isDeal {
		deals, _ := it.room.WinningDeals(it.counts, it.seen)
		if it.isUsual {
			deals, _ = house.WinningDeals(it.counts, it.seen)
		}
		return fmt.Sprint(deals)
	}
	// end count
	r := it.room
	isWin, forms, shanten, useful := r.IsWin, r.Forms, r.Shanten, r.Useful
	tiles, discards, best, splits := r.ReadyTiles, r.ReadyDiscards, r.BestDiscard, r.Splits
	if it.isUsual {
		isWin, forms, shanten, useful = house.IsWin, house.Forms, house.Shanten, house.Useful
		tiles, discards, best, splits = house.ReadyTiles, house.ReadyDiscards, house.BestDiscard, house.Splits
	}
	text, faults := "", 0
	add := func(value interface{}, err error) {
		text, faults = text+fmt.Sprint(" ", value), faults+bit[err != nil]
	}
	wins, err := isWin(it.counts, it.wildcards, it.melds...)
	add(bit[wins], err)
	add(forms(it.counts, it.wildcards, it.melds...))
	add(shanten(it.counts, it.wildcards, it.melds...))
	add(useful(it.counts, it.wildcards, it.melds...))
	add(tiles(it.counts, it.wildcards, it.melds...))
	add(discards(it.counts, it.wildcards, it.melds...))
	kind, _ := best(it.counts, it.wildcards, it.seen, it.melds...)
	add(kind, nil)
	found, hasMore, err := splits(it.counts, it.wildcards, 6, it.melds...)
	add(bit[hasMore], err)
	for _, split := range found {
		text += written(split)
	}
	if faults == 7 && !wins && kind == -1 {
		return "bad"
	}
	return text[1:] + strings.Repeat("?", faults)
}

var timed = map[string]func(it *question){
	"is_win":         func(it *question) { house.IsWin(it.counts, it.wildcards, it.melds...) },
	"shanten":        func(it *question) { house.Shanten(it.counts, it.wildcards, it.melds...) },
	"useful":         func(it *question) { house.Useful(it.counts, it.wildcards, it.melds...) },
	"ready_tiles":    func(it *question) { house.ReadyTiles(it.counts, it.wildcards, it.melds...) },
	"ready_discards": func(it *question) { house.ReadyDiscards(it.counts, it.wildcards, it.melds...) },
	"best_discard":   func(it *question) { house.BestDiscard(it.counts, it.wildcards, it.seen, it.melds...) },
}

func main() {
	var all []question
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		all = append(all, read(lines.Text()))
	}
	if len(os.Args) < 2 {
		fmt.Println(strings.Join(house.FormNames[:], "\n"))
		for _, it := range all {
			fmt.Println(answer(it))
		}
		return
	}
	ask, best := timed[os.Args[1]], time.Hour
	for first := time.Now(); time.Since(first) < 50*time.Millisecond; {
		start := time.Now()
		for at := range all {
			ask(&all[at])
		}
		if taken := time.Since(start); taken < best {
			best = taken
		}
	}
	fmt.Println(best.Seconds())
}
