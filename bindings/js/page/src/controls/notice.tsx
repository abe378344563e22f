import type { Refusal } from "../engine/outcome";
import { useText } from "../text";
import { causeOf } from "../text/refusals";

/** What sort of thing is wrong, and then its cause. A cause that the reader's language lacks stays in English. */
export function Notice({ refusal, id }: { refusal?: Refusal; id?: string }) {
  const text = useText();
  if (!refusal) return null;
  const cause = causeOf(text, refusal);
  return (
    <p class="notice" role="alert" id={id}>
      {text.refusals[refusal.kind]} <small lang={cause ? undefined : "en"}>{cause ?? refusal.message}</small>
    </p>
  );
}

export function Progress({ label, done }: { label: string; done?: number }) {
  return (
    <label class="progress">
      {label} <progress key={done === undefined} value={done} />
    </label>
  );
}
