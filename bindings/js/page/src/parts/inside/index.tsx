import { useSlow } from "../../answers";
import type { View } from "../../app";
import { useDealer } from "../../controls/dealer";
import { Notice, Progress } from "../../controls/notice";
import { ZoneText, ZoneTiles } from "../../controls/zone";
import { linkOf, setupOf } from "../../position";
import { useText } from "../../text";
import { Counting } from "./counting";
import { Walking } from "./walking";

export function InsidePart(view: View) {
  const { position, look, isStale } = view;
  const text = useText();
  const setup = setupOf(position);
  const dealer = useDealer(position);
  const { outcome, isWorking } = useSlow(
    "lesson",
    setup,
    undefined,
    !isStale && !look.rulesRefusal && !dealer.isWorking,
  );
  const { reading, rules } = look;
  return (
    <div class="inside-part">
      <section class="table" aria-label={text.zones.hand}>
        <ZoneTiles {...view} zone="hand" />
      </section>
      <section class="card" aria-label={text.parts.inside}>
        <p class="lead">{text.lessonIntro}</p>
        <div class="row">
          <ZoneText {...view} zone="hand" />
          <button type="button" class="primary" onClick={() => dealer.deal(-1)}>
            {text.dealAWin}
          </button>
        </div>
        <Notice refusal={reading?.refusal ?? dealer.outcome?.refusal ?? outcome?.refusal} />
        {(isWorking || dealer.isWorking) && <Progress label={text.working} />}
      </section>
      {outcome?.value && reading && (
        <div class="lessons" key={linkOf(position)} aria-busy={isStale}>
          <Walking table={outcome.value.table} reading={reading} rules={rules} />
          <Counting {...outcome.value} reading={reading} rules={rules} />
        </div>
      )}
    </div>
  );
}
