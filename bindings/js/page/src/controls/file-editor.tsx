import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import type { Refusal } from "../engine/outcome";
import { change } from "../store";
import { useText } from "../text";
import { Notice } from "./notice";

/** Each compile takes a new worker, so it waits for a pause in the typing. */
const PAUSE_MS = 350;

export function FileEditor({ file, refusal }: { file: string; refusal?: Refusal }) {
  const text = useText();
  const [draft, setDraft] = useState(file);
  // An empty value would leave the link, and the file with it.
  const typed = draft || "\n";
  useLayoutEffect(() => {
    if (typed !== file) setDraft(file);
  }, [file]);
  useEffect(() => {
    if (typed === file) return;
    const timer = setTimeout(() => change({ rules: "", example: "", file: typed }, "file"), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, file]);

  const lines = draft.split("\n").length;
  const fault = typed === file ? refusal : undefined;
  return (
    <div class="editor" style={{ "--fault-line": Math.min(fault?.line ?? 1, lines) }}>
      <pre aria-hidden="true">{Array.from({ length: lines }, (_, at) => at + 1).join("\n")}</pre>
      <textarea
        aria-label={text.ruleFile}
        aria-invalid={fault !== undefined}
        aria-describedby={fault && "file-fault"}
        lang="en"
        rows={lines + 3}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={draft}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      {fault && (
        <div class="fault">
          <Notice refusal={fault} id="file-fault" />
        </div>
      )}
    </div>
  );
}
