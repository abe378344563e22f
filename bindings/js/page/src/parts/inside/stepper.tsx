import { useText } from "../../text";

interface Props {
  label: string;
  /** What the value is called. */
  valueText: string;
  value: number;
  last: number;
  set: (value: number) => void;
}

export function Stepper({ label, valueText, value, last, set }: Props) {
  const text = useText();
  const button = (name: string, to: number, style?: string) => (
    <button
      type="button"
      class={style}
      aria-disabled={to < 0 || to > last || to === value}
      onClick={() => set(Math.max(0, Math.min(to, last)))}
    >
      {name}
    </button>
  );
  return (
    <div class="stepper row" role="group" aria-label={label}>
      {button(text.back, value - 1)}
      {button(text.forward, value + 1, "primary")}
      {button(text.toEnd, last)}
      <input
        type="range"
        aria-label={label}
        aria-valuetext={valueText}
        min="0"
        max={last}
        value={value}
        onInput={(event) => set(Number(event.currentTarget.value))}
      />
    </div>
  );
}
