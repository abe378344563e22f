//! What is asked of all the ways to fill a hand.

use hupai::{
    Counts, Hand, Zjoi,
    rand_core::SeedableRng,
    records::{self, CustomWins, WinCounts},
};
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::{
    answers::answer,
    callbacks::Callbacks,
    convert::{self, Answer},
    numbers::{optional, whole},
    rules::rules_at,
};

/// What is known of a hand. `src/deal.ts` frees each as soon as it has asked.
#[wasm_bindgen]
pub struct Known {
    rules: hupai::Rules,
    tiles: Option<usize>,
    held: Counts,
    seen: Counts,
}

impl Known {
    pub fn deal(&self) -> Answer<hupai::Deal> {
        Ok(records::deal(self.rules, self.tiles, &self.held, &self.seen)?)
    }
}

#[wasm_bindgen]
impl Known {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: usize, tiles: &JsValue, held: &JsValue, seen: &JsValue) -> Answer<Known> {
        let rules = rules_at(rules);
        let (held, seen) = (convert::tiles(held)?.held(rules)?, convert::tiles(seen)?.seen(rules)?);
        Ok(Known { rules, tiles: optional("tiles", tiles)?, held, seen })
    }

    pub fn count(&self) -> Answer {
        answer(&WinCounts::of(&self.deal()?))
    }

    #[wasm_bindgen(js_name = winningHands)]
    pub fn winning_hands(&self) -> Answer<Hands> {
        Ok(Hands(Box::new(self.deal()?.winning_hands())))
    }

    pub fn distribution(&self, progress: Option<Function>) -> Answer {
        let callbacks = Callbacks::new(progress);
        let distribution = self.deal()?.distribution(|done| callbacks.goes_on(done));
        answer(&callbacks.finish(distribution)?)
    }

    pub fn sample(
        &self,
        shanten: &JsValue,
        n: &JsValue,
        seed: &JsValue,
        patterns: bool,
        progress: Option<Function>,
    ) -> Answer<Hands> {
        let (shanten, seed) = (whole("shanten", shanten)?, whole("seed", seed)?);
        let (n, rng, callbacks) =
            (optional("n", n)?, rand_pcg::Pcg64::seed_from_u64(seed), Callbacks::new(progress));
        let hands =
            records::sample(&self.deal()?, shanten, n, patterns, rng, &mut |done| callbacks.goes_on(done));
        Ok(Hands(Box::new(callbacks.finish(hands)?)))
    }

    pub fn waits(&self, called: Vec<JsValue>, safe: &JsValue, weight: Option<f64>) -> Answer {
        let melds = called.iter().map(|melds| Ok(convert::tiles(melds)?.melds(self.rules)?));
        let (called, safe) =
            (melds.collect::<Answer<Vec<_>>>()?.concat(), convert::tiles(safe)?.kinds(&["safe"])?);
        let hidden = records::hidden_hand(self.rules, self.tiles, [&self.held, &self.seen], &called, safe)?;
        answer(records::waits(&records::waits_of(&hidden, weight)?, self.rules))
    }
}

#[wasm_bindgen]
pub struct Hands(Box<dyn Iterator<Item = Hand>>);

#[wasm_bindgen]
impl Hands {
    #[wasm_bindgen(js_name = nextText)]
    pub fn next_text(&mut self) -> Option<String> {
        self.0.next().map(|hand| hand.to_string())
    }
}

#[wasm_bindgen(js_name = countCustom)]
pub fn count_custom(suits: &JsValue, ranks: &JsValue, honours: &JsValue, melds: &JsValue) -> Answer {
    let [suits, ranks, melds] = [whole("suits", suits)?, whole("ranks", ranks)?, whole("melds", melds)?];
    answer(CustomWins::of(suits, ranks, optional("honours", honours)?, melds)?)
}

#[wasm_bindgen]
pub fn zjoi(problem: &str) -> Answer<u32> {
    Ok(problem.parse::<Zjoi>()?.answer())
}

#[wasm_bindgen(js_name = zjoiExact)]
pub fn zjoi_exact(problem: &str, progress: Option<Function>) -> Answer {
    let callbacks = Callbacks::new(progress);
    let draws = problem.parse::<Zjoi>()?.expected_draws(|done| callbacks.goes_on(done));
    answer(callbacks.finish(draws)?)
}
