import type { Analysis } from "../../engine/look";
import { useText } from "../../text";
import { Group, nameOf, Tile } from "../../tiles/tile";
import type { AnswerProps } from "./answer";
import { Option } from "./option";

export function Calls({
  analysis: { wall, isFuriten },
  calls,
  offer,
  play,
}: AnswerProps & { calls: NonNullable<Analysis["calls"]> }) {
  const text = useText();
  return (
    <div class="calls">
      <h2>
        {text.calls} <Group tiles={offer} />
      </h2>
      {calls.wins && isFuriten && <p class="tag-line">{text.furitenBars}</p>}
      {calls.wins && !isFuriten && (
        <button type="button" class="primary" onClick={() => play({ do: "win" })}>
          {text.winOnIt}
        </button>
      )}
      {!calls.wins && calls.calls.length === 0 && <p class="quiet">{text.noCalls}</p>}
      <ul class="options">
        {calls.calls.map((call) => {
          const then = call.discard && (
            <p class="quiet then">
              {text.thenDiscard} <Tile face={call.discard.tile} />
            </p>
          );
          return (
            <Option standing={call.discard ?? call} wall={wall} end={then}>
              <button
                type="button"
                class="bare"
                aria-label={text.call(call.tiles.map((face) => nameOf(text, face)).join(", "))}
                onClick={() => play({ do: "call", meld: call.meld })}
              >
                <Group tiles={call.tiles} isMute />
              </button>
            </Option>
          );
        })}
        <Option standing={calls} wall={wall}>
          <button type="button" onClick={() => play({ do: "pass" })}>
            {text.pass}
          </button>
        </Option>
      </ul>
    </div>
  );
}
