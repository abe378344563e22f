import { useText } from "../text";

const SUITS = ["m", "p", "s"];

export function VoidSuit({
  label,
  suit,
  choose,
}: {
  label: string;
  suit: string;
  choose: (suit: string) => void;
}) {
  const text = useText();
  return (
    <label>
      {label}
      <select value={suit} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">{text.none}</option>
        {suit && !SUITS.includes(suit) && <option value={suit}>?</option>}
        {SUITS.map((each, at) => (
          <option value={each}>{text.suits[at]}</option>
        ))}
      </select>
    </label>
  );
}
