/** A figure for the current model and sentence, beside the same figure for a second model or sentence. */
import { useCallback, type ReactNode } from 'react';
import { messages } from '../../messages';
import { hasAttention } from '../../neural/settings';
import { isShipped, mainOf } from '../../neural/shipped';
import { factsOf } from '../../state/bundled';
import { SelectField } from '../../ui/fields';
import { readFocus, writeFocus, type FocusControl, type WordFocus } from '../../state/focus';
import { useInference, type Inference } from '../../state/inference';
import { useLinked } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import { shippedModel, useDirectedModels } from '../../state/models';
import { SideOfFigure } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { examplesFor } from '../../state/sentence';
import type { ModelHandle } from '../../services/inference/models';
import { bundledOptions } from '../shared/bundled-group';
import { LanguageNotice } from '../shared/language-notice';
import { ReadAsNotice } from '../shared/simplified-notice';
import { trainLink } from '../../state/links/train';
import type { Inspection } from './inspection';
import { TextForm } from './text-form';

export interface Side {
  model: ModelHandle;
  sentence: string;
  control: FocusControl;
  /** The output word to explain. */
  word: number;
}

/** Points to a model with no attention, or says how to get one. */
function PlainModelHint({ shown, readsChinese }: { shown: ModelHandle[]; readsChinese: boolean }): ReactNode {
  const text = messages.attention.pair;
  const models = useDirectedModels();
  const ask = useCallback(
    async (api: Inference) => {
      const stored = models.filter(({ id }) => !isShipped(id));
      const attends = await Promise.all(
        stored.map(
          async (model) => factsOf(model)?.attends ?? hasAttention((await api.summarize(model)).shape),
        ),
      );
      const own = stored.filter((_, index) => !attends[index]);
      return readsChinese ? [...own, shippedModel('zh-en-none')] : own;
    },
    [models, readsChinese],
  );
  const { value: plain } = useInference(ask);
  if (!plain || plain.some((model) => shown.includes(model))) return null;
  const [model] = plain;
  return model ? (
    <button className="wraps" onClick={() => attentionLink.change({ other: model.id })}>
      {isShipped(model.id) ? text.useShipped : text.useNoAttention(model.name)}
    </button>
  ) : (
    <p className="note">
      {text.noPlainModel} <PageLink to={trainLink}>{text.train}</PageLink>.
    </p>
  );
}

/** The first side's sentence has its notice at the top of the page. */
function SecondLanguage({ model, sentence }: Pick<Side, 'model' | 'sentence'>): ReactNode {
  const ask = useCallback(
    (api: Inference) => Promise.all([api.summarize(model), api.isOtherLanguage(model, sentence)]),
    [model, sentence],
  );
  const [reader, otherLanguage] = useInference(ask).value ?? [];
  const onUse = (other: string): void => attentionLink.change({ other, second: sentence });
  return reader && <LanguageNotice {...{ sentence, reader, otherLanguage, onUse }} />;
}

/** The second side's words are not the first's, so it has a pin of its own. */
export function useSecondControl(suggested?: WordFocus): FocusControl {
  return {
    focus: readFocus(useLinked(attentionLink, 'secondWord') ?? '') ?? suggested,
    point: () => {},
    pin: (at) => attentionLink.change({ secondWord: writeFocus(at) }, 'replace'),
  };
}

export function TwoSides({
  inspection,
  Figure,
}: {
  inspection: Inspection;
  Figure(side: Side): ReactNode;
}): ReactNode {
  const text = messages.attention.pair;
  const { model, showing, summary, sentence, control, selected, trace, moment } = inspection;
  const models = useDirectedModels();
  const otherId = useLinked(attentionLink, 'other');
  const other = models.find(({ id }) => id === otherId) ?? model;
  // Another model starts on the same sentence, and the same model on another.
  const offered =
    other === model ? examplesFor(summary).find(({ source }) => source !== sentence)?.source : sentence;
  const second = (useLinked(attentionLink, 'second') ?? offered ?? '').trim();
  const secondControl = useSecondControl();
  const word = selected.side === 'target' ? selected.word : trace.target[moment.step].word;
  const secondWord = secondControl.focus?.side === 'target' ? secondControl.focus.word : word;

  const column = (name: 'first' | 'second', side: Side): ReactNode => (
    <div className="stack" data-column={name} role="group" aria-label={text.sides[name]}>
      <h3>
        <bdi>{messages.ui.storedName(side.model.name)}</bdi>
      </h3>
      <SideOfFigure value={text.side(text.sides[name], messages.ui.storedName(side.model.name))}>
        {side.sentence ? <Figure {...side} /> : <Notice>{text.needsSecond}</Notice>}
      </SideOfFigure>
    </div>
  );
  return (
    <>
      <div className="toolbar">
        <TextForm
          label={text.sentence}
          action={text.show}
          value={second}
          onSubmit={(typed) => attentionLink.change({ second: typed || undefined })}
        />
        <SelectField
          label={text.model}
          value={other.id}
          options={Object.fromEntries(models.map(({ id, name }) => [id, messages.ui.storedName(name)]))}
          group={bundledOptions()}
          onChange={(id) => attentionLink.change({ other: id === model.id ? undefined : id })}
        />
        <PlainModelHint shown={[model, other]} readsChinese={mainOf(model.id) === 'zh-en'} />
      </div>
      <SecondLanguage model={other} sentence={second} />
      {second !== sentence && <ReadAsNotice model={other} sentence={second} />}
      <div className="columns">
        {column('first', { model: showing, sentence, control, word })}
        {column('second', {
          model: other === model ? showing : other,
          sentence: second,
          control: secondControl,
          word: secondWord,
        })}
      </div>
    </>
  );
}
