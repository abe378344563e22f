//! What is asked of all the ways to fill a hand.

use hupai::{
    Count, Counts, CustomDeal, Error, Hand, Tile, Weight, Zjoi, front_end, parse_tiles,
    rand_core::SeedableRng,
};
use js_sys::Function;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    callbacks::Callbacks,
    convert::{Answer, Tiles},
    hand::melds,
    json::{big, fraction, list},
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
    pub fn deal(&self) -> Result<hupai::Deal, Error> {
        Ok(front_end::deal(self.rules, self.tiles, &self.held, &self.seen)?)
    }
}

fn counted(Count { deals, patterns }: Count) -> Value {
    json!({ "deals": big(deals), "patterns": big(patterns) })
}

#[wasm_bindgen]
impl Known {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: usize, tiles: &JsValue, held: &JsValue, seen: &JsValue) -> Answer<Known> {
        let rules = rules_at(rules);
        let held = Tiles::loose("held", held, |text| parse_tiles(rules, text))?;
        Ok(Known { rules, tiles: optional("tiles", tiles)?, held, seen: Tiles::seen(seen, rules)? })
    }

    pub fn count(&self) -> Answer {
        let (deal, rules) = (self.deal()?, self.rules);
        let (wins, total_deals) = (deal.wins(), deal.total_deals());
        let wins = json!({
            "deals": big(wins.total().deals),
            "patterns": big(wins.total().patterns),
            "totalDeals": big(total_deals),
            "totalPatterns": big(deal.total_patterns()),
            "probability": wins.total().deals as f64 / total_deals.max(1) as f64,
            "forms": rules.forms().map(|form| json!([form.name(), counted(wins.of(form))])).collect::<Value>(),
            "overlap": counted(wins.overlap()),
        });
        Ok(wins.to_string())
    }

    #[wasm_bindgen(js_name = winningHands)]
    pub fn winning_hands(&self) -> Answer<Hands> {
        Ok(Hands(Box::new(self.deal()?.winning_hands())))
    }

    pub fn distribution(&self, progress: Option<Function>) -> Answer {
        let callbacks = Callbacks::new(progress);
        let distribution = self.deal()?.distribution_while(|done| callbacks.goes_on(done));
        Ok(list(
            callbacks.finish(distribution)?.iter().map(|(shanten, count)| json!([shanten, counted(count)])),
        ))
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
        let n = front_end::sample_size(optional("n", n)?)?;
        let (weight, callbacks) =
            (if patterns { Weight::Patterns } else { Weight::Deals }, Callbacks::new(progress));
        let sampler = self.deal()?.sampler_while(shanten, weight, |done| callbacks.goes_on(done));
        let (sampler, mut rng) = (callbacks.finish(sampler)?, rand_pcg::Pcg64::seed_from_u64(seed));
        Ok(Hands(Box::new((0..n).map(move |_| sampler.sample(&mut rng)))))
    }

    pub fn waits(&self, called: Vec<JsValue>, safe: &JsValue, weight: f64) -> Answer {
        let called = called.iter().map(|meld| melds(self.rules, meld)).collect::<Answer<Vec<_>>>()?.concat();
        let (known, safe) = ([&self.held, &self.seen], Tiles::kinds("safe", safe)?);
        let waits =
            front_end::hidden_hand(self.rules, self.tiles, known, &called, safe)?.good_waits(weight)?;
        let by_kind = |value: &dyn Fn(Tile) -> Value| {
            Value::from_iter(self.rules.kinds().iter().map(|tile| (tile.to_string(), value(tile))))
        };
        let waits = json!({
            "readyDeals": big(waits.all().ready_deals()),
            "deals": by_kind(&|tile| big(waits.all().deals(tile))),
            "loneReadyDeals": big(waits.lone().ready_deals()),
            "loneDeals": by_kind(&|tile| big(waits.lone().deals(tile))),
            "probabilities": by_kind(&|tile| waits.probability(tile).into()),
        });
        Ok(waits.to_string())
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
    let honours = optional("honours", honours)?.unwrap_or(0);
    let deal =
        CustomDeal::new(whole("suits", suits)?, whole("ranks", ranks)?, honours, whole("melds", melds)?)?;
    let wins = json!({
        "deals": big(deal.winning_deals()),
        "patterns": big(deal.winning_patterns()),
        "totalDeals": big(deal.total_deals()),
    });
    Ok(wins.to_string())
}

#[wasm_bindgen]
pub fn zjoi(problem: &str) -> Answer<u32> {
    Ok(problem.parse::<Zjoi>()?.answer())
}

#[wasm_bindgen(js_name = zjoiExact)]
pub fn zjoi_exact(problem: &str) -> Answer {
    Ok(fraction(&problem.parse::<Zjoi>()?.expected_draws()).to_string())
}
