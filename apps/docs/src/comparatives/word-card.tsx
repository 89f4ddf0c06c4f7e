import { counted } from "@harmonia/core/authoring";
import { formatCell } from "@harmonia/report";
import type { VNode } from "vue";
import type { Verdict, WordView } from "../engine/comparatives.js";
import { Html } from "../results/html.js";
import { Notice } from "../ui/controls.js";

export function WordCard({ view }: { view: WordView }): VNode {
  const { word, pronunciation, spelled, counts, violates, lexical } = view;
  const broken = (names: string[]): string => names.join(", ") || "no constraint on sounds";
  const habits = lexical.map(({ ur, weight }) => `${ur} (weight ${formatCell(weight)})`);
  return (
    <section class="word" aria-label={word}>
      <h2>
        {word} <span class="ipa">[{pronunciation.ipa}]</span>
      </h2>
      {view.irregular && (
        <Notice
          text={`“${word}” has no regular comparative, so the study leaves it out. This is what the grammar makes of its sounds.`}
        />
      )}
      <dl>
        <dt>Transcription</dt>
        <dd>{`${pronunciation.arpabet}, ${counted(pronunciation.syllables.length, "syllable")}`}</dd>
        <dt>{`“${spelled.er}” violates`}</dt>
        <dd>{broken(violates.er)}</dd>
        <dt>{`“${spelled.more}” violates`}</dt>
        <dd>{broken(violates.more)}</dd>
        <dt>In the corpus</dt>
        <dd>
          {counts
            ? `${spelled.er} ${counted(counts.er, "time")}, ${spelled.more} ${counted(counts.more, "time")}`
            : "Not counted, so it is a wug word to the learner"}
        </dd>
        <dt>UR constraints</dt>
        <dd>{habits.join(", ") || "None, so the grammar alone decides"}</dd>
      </dl>
      <div class="verdicts">
        {lexical.length > 0 && (
          <VerdictView heading="With its UR constraints" verdict={view.whole} spelled={spelled} />
        )}
        <VerdictView heading="The grammar alone" verdict={view.grammarOnly} spelled={spelled} />
      </div>
    </section>
  );
}

function VerdictView(props: {
  heading: string;
  verdict: Verdict;
  spelled: WordView["spelled"];
}): VNode {
  const { heading, verdict, spelled } = props;
  const shares = { er: verdict.er, more: 1 - verdict.er };
  return (
    <section aria-label={heading}>
      <h3>{heading}</h3>
      <div class="shares">
        {(["er", "more"] as const).map((form) => (
          <div class={["share", { likelier: shares[form] > 0.5 }]} key={form}>
            <span>{spelled[form]}</span>
            <span>{formatCell(shares[form], "percent")}</span>
            <i style={{ width: `${100 * shares[form]}%` }} />
          </div>
        ))}
      </div>
      <Html blocks={verdict.tableau} />
    </section>
  );
}
