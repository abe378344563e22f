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
import { usePreference } from "./preferences";
import { amend, type Snapshot, useSnapshot } from "./store";
import { firstSpoken, LANGUAGES, TextContext } from "./text";
import { WildContext } from "./tiles/tile";

/** What each part is given. While `isStale`, the look is that of an earlier position. */
export interface View extends Snapshot {
  look: Look;
  isStale: boolean;
}

const PART_VIEWS = { hand: HandPart, danger: DangerPart, inside: InsidePart };

/** Each compile takes a new worker, so it waits for a pause in the typing. */
const PAUSE_MS = 350;

const NO_ANSWERS = { analysis: undefined, danger: undefined, reading: undefined };

export function App() {
  const snapshot = useSnapshot();
  const { position, faults, known, typing, hasNewRules } = snapshot;
  const delay = typing === "file" ? PAUSE_MS : 0;
  const { outcome, isStale } = useQuick("look", setupOf(position), position, { known, delay });
  const [chosen, setLanguage] = usePreference("language");
  const language = firstSpoken([chosen, ...navigator.languages]);
  const text = LANGUAGES[language];
  const Part = PART_VIEWS[partOf(position)];

  // If a worker breaks, the controls stay without their answers, so that the next change can mend it.
  const lastLook = useRef<Look>(undefined);
  const look = (lastLook.current =
    outcome?.value ?? (lastLook.current && { ...lastLook.current, ...NO_ANSWERS }));
  const hasStrayVoid = hasNewRules === true && !isStale && look?.hasSource === true && !look.rules.takesVoid;
  useLayoutEffect(() => {
    if (hasStrayVoid && (position.void || position.theirvoid)) amend({ void: "", theirvoid: "" });
  }, [hasStrayVoid, position]);
  useLayoutEffect(() => {
    document.documentElement.lang = text.tag;
    document.title = `hupai · ${text.tagline}`;
  }, [text]);

  const view = look && { ...snapshot, look, isStale };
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
        <WildContext.Provider value={look?.rules.wild ?? []}>
          {view && <Part {...view} />}
        </WildContext.Provider>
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
