import type { Refusal } from "../engine/outcome";
import { useText } from "../text";

/** What is wrong in the reader's language, and then in the crate's own words. */
export function Notice({ refusal, id }: { refusal?: Refusal; id?: string }) {
  const text = useText();
  return refusal ? (
    <p class="notice" role="alert" id={id}>
      {text.refusals[refusal.kind]} <small lang="en">{refusal.message}</small>
    </p>
  ) : null;
}

export function Progress({ label, done }: { label: string; done?: number }) {
  return (
    <label class="progress">
      {label} <progress key={done === undefined} value={done} />
    </label>
  );
}
