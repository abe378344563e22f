import { useState } from "preact/hooks";

import { useQuick } from "../../answers";
import { type Position, setupOf } from "../../position";
import { useText } from "../../text";
import { Group, Tile } from "../../tiles/tile";

export function Improvements({ position }: { position: Position }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{useText().improvements}</summary>
      {isOpen && <List position={position} />}
    </details>
  );
}

function List({ position }: { position: Position }) {
  const text = useText();
  const { outcome, isStale } = useQuick("improvements", setupOf(position), position);
  if (isStale || !outcome?.value) return null;
  const { after, draws } = outcome.value;
  return (
    <div class="improvements">
      {after && (
        <p>
          {text.afterDiscarding} <Tile face={after} />
        </p>
      )}
      <p class="quiet">{draws.length > 0 ? text.improvementsMean : text.noImprovements}</p>
      <ul>
        {draws.map(({ draw, discard }) => (
          <li class="row">
            <Tile face={draw} /> {text.thenDiscard} <Tile face={discard.tile} />{" "}
            <strong>{text.live(discard.live)}</strong>
            <Group tiles={discard.useful} />
          </li>
        ))}
      </ul>
    </div>
  );
}
