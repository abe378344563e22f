// Answers the questions of drivers.rs from the package house.
package main

import (
	"bufio"
	"fmt"
	"os"
	"time"

	"driver/house"
)

type question struct {
	isDeal, suit, wildcards int
	melds                   []house.Meld
	counts, seen            house.Counts
}

func readAll() (all []question) {
	input := bufio.NewReader(os.Stdin)
	next := func() int {
		number := -1
		fmt.Fscan(input, &number)
		return number
	}
	for it := (question{isDeal: next()}); it.isDeal >= 0; it = (question{isDeal: next()}) {
		it.suit, it.wildcards, it.melds = next(), next(), make([]house.Meld, next())
		for at := range it.melds {
			it.melds[at] = house.Meld{Kinds: [3]uint8{uint8(next()), uint8(next()), uint8(next())}, Sort: house.Sort(next())}
		}
		for _, counts := range []*house.Counts{&it.counts, &it.seen}[:1+it.isDeal] {
			for kind := range counts {
				counts[kind] = uint8(next())
			}
		}
		all = append(all, it)
	}
	return all
}

func answer(it question) string {
	// begin count
	if it.isDeal == 1 {
		if deals, err := house.WinningDeals(it.counts, it.seen); err == nil {
			return fmt.Sprint(deals)
		}
		return "bad"
	}
	// end count
	askForms, askShanten, askUseful := house.Forms, house.Shanten, house.Useful
	isWin, _ := house.IsWin(it.counts, it.wildcards, it.melds...)
	// begin void
	if it.suit >= 0 {
		lacking := []house.Lacking{house.LackingMan, house.LackingPin, house.LackingSou}[it.suit]
		askForms, askShanten, askUseful = lacking.Forms, lacking.Shanten, lacking.Useful
	}
	// end void
	forms, first := askForms(it.counts, it.wildcards, it.melds...)
	shanten, second := askShanten(it.counts, it.wildcards, it.melds...)
	useful, third := askUseful(it.counts, it.wildcards, it.melds...)
	if first != nil && second != nil && third != nil {
		return "bad"
	} else if it.suit >= 0 {
		isWin = forms != 0
	}
	return fmt.Sprint(map[bool]int{true: 1}[isWin], forms, shanten, useful)
}

func main() {
	all := readAll()
	if len(os.Args) < 2 {
		for _, name := range house.FormNames {
			fmt.Println(name)
		}
		for _, it := range all {
			fmt.Println(answer(it))
		}
		return
	}
	start, sum := time.Now(), 0
	for _, it := range all {
		if os.Args[1] == "shanten" {
			shanten, _ := house.Shanten(it.counts, it.wildcards, it.melds...)
			sum += shanten
		} else if isWin, _ := house.IsWin(it.counts, it.wildcards, it.melds...); isWin {
			sum++
		}
	}
	fmt.Println(time.Since(start).Seconds(), sum)
}
