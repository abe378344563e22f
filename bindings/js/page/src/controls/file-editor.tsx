import { useRef } from "preact/hooks";

import type { Refusal } from "../engine/outcome";
import { NO_RULES } from "../position";
import { type } from "../store";
import { useText } from "../text";
import { Notice } from "./notice";

/** An empty value would leave the link, and the file with it. */
const EMPTY_FILE = "\n";

/** Each keystroke goes into the position at once, so that there is no draft to lose. */
export function FileEditor({ file, fault }: { file: string; fault?: Refusal }) {
  const text = useText();
  const isEmptied = useRef(false);
  const draft = isEmptied.current && file === EMPTY_FILE ? "" : file;
  const setDraft = (typed: string) => {
    isEmptied.current = typed === "";
    type("file", { ...NO_RULES, file: typed || EMPTY_FILE });
  };
  const lines = draft.split("\n").length;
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
