import { useLayoutEffect, useRef } from "preact/hooks";

import { useQuick } from "./answers";
import { Header } from "./controls/header";
import { Notice } from "./controls/notice";
import { RulesPicker } from "./controls/rules-picker";
import type { Look } from "./engine/look";
import { DangerPart } from "./parts/danger";
import { HandPart } from "./parts/hand";
import { InsidePart } from "./parts/inside";
import { partOf, setupOf } from "./position";
import { type Snapshot, useSnapshot } from "./store";
import { firstSpoken, LANGUAGES, TextContext } from "./text";
import { usePreference } from "./preferences";

/** What each part is given. While `isStale`, the look is that of an earlier position. */
export interface View extends Snapshot {
  look: Look;
  isStale: boolean;
}

const PART_VIEWS = { hand: HandPart, danger: DangerPart, inside: InsidePart };

export function App() {
  const snapshot = useSnapshot();
  const { position, faults, known } = snapshot;
  const { outcome, isStale } = useQuick("look", setupOf(position), position, known);
  const [chosen, setLanguage] = usePreference("language");
  const language = firstSpoken([chosen, ...navigator.languages]);
  const text = LANGUAGES[language];
  const Part = PART_VIEWS[partOf(position)];

  // If a worker breaks, the controls stay, so that the next change can mend it.
  const lastLook = useRef<Look>(undefined);
  const look = (lastLook.current = outcome?.value ?? lastLook.current);
  useLayoutEffect(() => {
    document.documentElement.lang = text.tag;
    document.title = `hupai · ${text.tagline}`;
  }, [text]);

  const view = look && { ...snapshot, look, isStale: isStale || outcome?.refusal !== undefined };
  return (
    <TextContext.Provider value={text}>
      <Header position={position} language={language} setLanguage={setLanguage} />
      <main>
        {faults.length > 0 && (
          <p class="notice" role="alert">
            {text.badLink} <code>{faults.join(" ").slice(0, 200)}</code>
          </p>
        )}
        <Notice refusal={outcome?.refusal} />
        {view && <RulesPicker {...view} />}
        {view && <Part {...view} />}
        {!outcome && (
          <p class="loading" role="status">
            {text.loading}
          </p>
        )}
      </main>
      <footer>{text.footer}</footer>
    </TextContext.Provider>
  );
}
