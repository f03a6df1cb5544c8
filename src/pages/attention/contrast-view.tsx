/** Two of the small shipped models on one sentence: at first, attention beside none. */
import { useCallback, type ReactNode } from 'react';
import type { Cell } from '../../base/csv';
import { AttentionCaption, suggestFocus } from '../../charts/attention-caption';
import { AttentionLinks } from '../../charts/attention-links';
import { MarkedSentence, MarkLegend } from '../../charts/bleu/marked-sentence';
import { translationNumbers } from '../../charts/numbers';
import { OneVector } from '../../charts/one-vector';
import { messages } from '../../messages';
import { maxTypedLength } from '../../metrics/typed-limit';
import type { SiblingName } from '../../neural/shipped';
import type { Recurrent } from '../../neural/settings';
import type { ModelSummary } from '../../neural/summary';
import { SelectField } from '../../ui/fields';
import { useFocus, type FocusControl } from '../../state/focus';
import { useGlosses } from '../../state/glosses';
import { useInference, type Inference } from '../../state/inference';
import { useLinked, useSetting } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import { LanguageNotice } from '../shared/language-notice';
import { creditsOf } from '../shared/model-note';
import { linkChangesFor, shippedModel } from '../../state/models';
import { Numbers, SideOfFigure, type FigureTable } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { Scroller } from '../../ui/scroller';
import { chineseExamples, longExample } from '../../state/examples';
import { SentenceBox } from '../shared/sentence-form';
import { ReadAsNotice } from '../shared/simplified-notice';
import type { TypedTranslation } from '../../services/inference/translate';
import { typedReference, useTypedReference } from '../../state/sentence';
import { JobStatus } from '../../ui/job-status';
import { CONTRAST_BEAM_WIDTH, countKept, describeContrast, matchWords } from './contrast';
import { TextForm } from './text-form';
import { useSecondControl } from './two-sides';

const examples = [longExample, ...chineseExamples];

interface Side {
  name: SiblingName;
  summary: ModelSummary;
  map: TypedTranslation;
}

function Output({ text, reference }: { text: string; reference: string }): ReactNode {
  const trace = reference && text ? matchWords(text, reference) : undefined;
  return (
    <div className="target outcome" data-output={text}>
      {trace ? (
        <MarkedSentence tokens={trace.candidate} order={1} marks={trace.orders[0].occurrences} />
      ) : (
        text || messages.attention.whatIf.nothingWritten
      )}
    </div>
  );
}

function Translated({
  name,
  summary,
  map,
  control,
  reference,
}: Side & { control: FocusControl; reference: string }): ReactNode {
  const text = messages.attention.contrast;
  // The siblings are all recurrent.
  const shape = summary.shape as Recurrent;
  const glosses = useGlosses(map.source, summary);
  const attends = shape.attention !== 'none';
  const numbers = (): FigureTable => {
    const counts = reference ? countKept(matchWords(map.text, reference)) : undefined;
    const measures: [string, Cell][] = [
      [text.reference, reference || undefined],
      [text.measures.kept, counts?.kept],
      [text.measures.of, counts?.of],
      [text.measures.size, attends ? undefined : shape.hiddenSize],
    ];
    return translationNumbers(map.sentence, map.text, ...measures.filter(([, value]) => value !== undefined));
  };
  return (
    <div className="contrast-side" data-sibling={name}>
      <div className="stack">
        <h3>{text.names[name]}</h3>
        <Output text={map.text} reference={reference} />
        {attends ? (
          <AttentionCaption {...{ map, glosses }} focus={control.focus} />
        ) : (
          <p>{text.noLookingBack}</p>
        )}
      </div>
      <Scroller label={text.names[name]}>
        {(width) =>
          attends ? (
            <AttentionLinks {...{ map, glosses, control, width }} />
          ) : (
            <OneVector {...{ map, glosses, width }} size={shape.hiddenSize} />
          )
        }
      </Scroller>
      <Numbers of={numbers} />
    </div>
  );
}

function Sides({ sides, reference }: { sides: Side[]; reference: string }): ReactNode {
  const text = messages.attention.contrast;
  const controls = [useFocus(suggestFocus(sides[0].map)), useSecondControl(suggestFocus(sides[1].map))];
  const names = sides.map(({ name }) => name);
  const outputs = sides.map(({ map }) => map.text);
  return (
    <>
      <p className="contrast-caption" data-caption="contrast">
        {describeContrast(names, outputs, reference)}
      </p>
      {sides.map((side, index) => (
        <SideOfFigure key={index} value={text.names[side.name]}>
          <Translated {...side} control={controls[index]} reference={reference} />
        </SideOfFigure>
      ))}
      {reference && <MarkLegend />}
      <p className="note">
        {text.method(sides[0].summary.record!.corpus.pairs, CONTRAST_BEAM_WIDTH)}{' '}
        {creditsOf(sides[0].summary.record!).join(' ')}
      </p>
    </>
  );
}

export function ContrastView(): ReactNode {
  const text = messages.attention.contrast;
  const [first, setFirst] = useSetting(attentionLink, 'top');
  const [second, setSecond] = useSetting(attentionLink, 'bottom');
  const own = useLinked(attentionLink, 'sentence') ?? longExample.source;
  const [long, setLong] = useSetting(attentionLink, 'long');
  const sentence = long ? longExample.source : own;
  const typed = useTypedReference(sentence);
  const tooLong = typed !== undefined && typed.length > maxTypedLength;
  const referenceOf = (shown: string): string =>
    (shown === sentence && !tooLong ? typed : undefined) ??
    examples.find(({ source }) => source === shown)?.reference ??
    '';
  const ask = useCallback(
    (api: Inference) =>
      Promise.all(
        [first, second].map(async (name) => {
          const model = shippedModel(name);
          const map = await api.translate(model, sentence, { width: CONTRAST_BEAM_WIDTH });
          return { name, map, summary: await api.summarize(model) };
        }),
      ),
    [first, second, sentence],
  );
  const blank = sentence.trim() === '';
  const translating = useInference(blank ? undefined : ask);
  const { latest: sides, pending } = translating;
  const controls = (
    <>
      <SelectField label={text.top} value={first} options={text.names} onChange={setFirst} />
      <SelectField label={text.bottom} value={second} options={text.names} onChange={setSecond} />
    </>
  );
  return (
    <>
      <SentenceBox
        {...{ sentence, examples }}
        lang="zh-Hans"
        onSubmit={() => attentionLink.change({ long: false }, 'replace')}
      >
        {own !== longExample.source && (
          <button data-testid="long-example" onClick={() => setLong(!long)}>
            {long ? text.backToMine : text.tryLong}
          </button>
        )}
      </SentenceBox>
      <ReadAsNotice model={shippedModel(first)} sentence={sentence} />
      <JobStatus job={translating} />
      <Notice error>{tooLong && messages.bleu.texts.tooLong(maxTypedLength)}</Notice>
      <Notice>{blank && messages.neural.emptySentence}</Notice>
      <Panel id="contrast" title={text.title} className="contrast" controls={controls}>
        <div className="screen-only">
          <TextForm
            label={text.reference}
            action={text.check}
            value={referenceOf(sentence)}
            onSubmit={(reference) => attentionLink.change(typedReference(sentence, reference))}
          />
        </div>
        <div className="stack" aria-busy={pending}>
          {sides?.[0].map.otherLanguage ? (
            <LanguageNotice
              otherLanguage
              sentence={sides[0].map.sentence}
              reader={sides[0].summary}
              readerNote={text.onlyChinese}
              onUse={(id) => attentionLink.change({ ...linkChangesFor({ id }), sentence, contrast: false })}
            />
          ) : (
            sides && <Sides sides={sides} reference={referenceOf(sides[0].map.sentence)} />
          )}
          {!sides && pending && <Progress label={messages.ui.loading} />}
        </div>
      </Panel>
    </>
  );
}
