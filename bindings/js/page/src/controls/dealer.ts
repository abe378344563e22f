import { useLayoutEffect, useState } from "preact/hooks";

import { type Slow, useSlow } from "../answers";
import { NO_TILES, type Position, setupOf } from "../position";
import { change } from "../store";

export interface Dealer extends Slow<string> {
  deal: (shanten: number) => void;
}

/** Deals in the slow worker, and gives way if the position changes meanwhile. */
export function useDealer(position: Position): Dealer {
  // The number makes each deal a new question.
  const [order, setOrder] = useState({ shanten: 0, number: 0, position: undefined as Position | undefined });
  const isWanted = order.position === position;
  const { outcome, done, isWorking } = useSlow(
    "deal",
    setupOf(position),
    { shanten: order.shanten, number: order.number },
    isWanted,
  );
  useLayoutEffect(() => {
    if (isWanted && outcome?.value) change({ ...NO_TILES, hand: outcome.value });
  }, [outcome]);
  return {
    outcome: isWanted ? outcome : undefined,
    done,
    isWorking,
    deal: (shanten) => setOrder({ shanten, number: order.number + 1, position }),
  };
}
