import { useCallback, useMemo, type ReactNode } from 'react';
import { sum } from '../../base/arrays';
import { suggestFocus } from '../../charts/attention-caption';
import { AttentionFigure } from '../../charts/attention-figure';
import { messages } from '../../messages';
import type { ModelSummary } from '../../neural/summary';
import type { Translation } from '../../neural/translation';
import type { TaggedSentence } from '../../statistical/hiero/hiero';
import { tagWindow, type TagRow } from '../../statistical/hiero/tags';
import { SelectField } from '../../ui/fields';
import { useFocus } from '../../state/focus';
import { useWordGlosses, type Glosses } from '../../state/glosses';
import { useInference, type Inference } from '../../state/inference';
import { useLinked } from '../../state/link';
import { rulesLink } from '../../state/links/rules';
import { trainLink } from '../../state/links/train';
import { useModelSummary } from '../../state/models';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { readsFrench, useSentence } from '../../state/sentence';
import { SentenceForm } from '../shared/sentence-form';
import { ReadAsNotice } from '../shared/simplified-notice';
import { useMore } from '../shared/use-more';
import type { Result } from '../../state/job';
import type { ModelHandle } from '../../services/inference/models';
import { useFusedModels } from './fused-models';
import { GrammarNotice } from './grammar-frame';
import { TagLegend } from './rule-text';
import { readTags, TagEditor, writeTags } from './tag-editor';

/** The heatmaps of a longer sentence each get the page's width. */
const MOST_WORDS_SIDE_BY_SIDE = 10;

/** Of two runs that wrote the same tokens: the largest share of one token's attention that moved. */
function largestShift(before: Translation, after: Translation): number {
  const shifts = before.weights.map(
    (row, at) => sum(row.map((weight, column) => Math.abs(weight - after.weights[at][column]))) / 2,
  );
  return Math.max(0, ...shifts);
}

function describeChange(before: Translation, after: Translation): string {
  const text = messages.rules.edit;
  const tokens = ({ target }: Translation): string => target.map(({ id }) => id).join();
  if (tokens(before) !== tokens(after)) return text.changed;
  return before.weights[0].length > 0 ? text.shifted(largestShift(before, after)) : text.same;
}

function Output({
  id,
  title,
  result,
  glosses,
}: {
  id: string;
  title: string;
  result: Result<Translation>;
  glosses: Glosses;
}): ReactNode {
  const { latest: map, error, pending } = result;
  const control = useFocus(map && suggestFocus(map));
  return (
    <Panel {...{ id, title }}>
      <Notice error>{error}</Notice>
      {map && (
        <div className="stack" aria-busy={pending}>
          <p className="rule-line target" dir="auto" data-testid={id}>
            {map.text}
          </p>
          <AttentionFigure {...{ map, glosses, control }} rowHeight={30} foldsAmong={2} />
        </div>
      )}
    </Panel>
  );
}

interface EditorProps {
  model: ModelHandle;
  summary: ModelSummary;
  sentence: string;
  tagged: TaggedSentence;
}

function Editor({ model, summary, sentence, tagged }: EditorProps): ReactNode {
  const text = messages.rules.edit;
  const { words } = tagged;
  const original = useMemo(() => {
    const { rows, mask } = tagWindow(tagged.rows, words.length);
    return rows.filter((_, slot) => mask[slot]);
  }, [tagged, words]);
  const asked = useLinked(rulesLink, 'tags');
  const rows = useMemo(() => readTags(asked, words.length) ?? original, [asked, words, original]);
  const isEdited = writeTags(rows) !== writeTags(original);
  const before = useInference(
    useCallback(
      (api: Inference) => api.translateWithTags(model, sentence, original),
      [model, sentence, original],
    ),
  );
  const after = useInference(
    useCallback((api: Inference) => api.translateWithTags(model, sentence, rows), [model, sentence, rows]),
  );
  const glosses = useWordGlosses(words, summary.record?.corpus.generator, undefined, readsFrench(summary));
  const change = (next: TagRow[] | undefined): void => rulesLink.change({ tags: next && writeTags(next) });
  const controls = (
    <>
      <button
        disabled={rows.length === 0}
        data-testid="mask-tags"
        data-control="mask-tags"
        onClick={() => change([])}
      >
        {text.maskAll}
      </button>
      <button disabled={!isEdited} data-testid="restore-tags" onClick={() => change(undefined)}>
        {text.restore}
      </button>
    </>
  );
  const { value: otherLanguage } = useInference(
    useCallback((api: Inference) => api.isOtherLanguage(model, sentence), [model, sentence]),
  );
  return (
    <>
      <GrammarNotice reader={summary} {...{ sentence, otherLanguage }} />
      <Panel
        id="tag-editor"
        title={text.title}
        controls={controls}
        numbers={() => ({
          columns: [messages.rules.derive.columns.window, ...words],
          rows: rows.map((row, slot) => [slot + 1, ...row]),
        })}
      >
        <p className="note">{text.hint(messages.ui.storedName(model.name))}</p>
        <TagEditor {...{ words, glosses, rows, original }} onChange={change} />
        <TagLegend lead={text.turn} />
        <p role="status" className="edit-effect" data-testid="edit-effect">
          {isEdited
            ? before.value && after.value && describeChange(before.value, after.value)
            : text.unedited}
        </p>
      </Panel>
      <div className={words.length > MOST_WORDS_SIDE_BY_SIDE ? 'stack' : 'columns'}>
        <Output id="own-tags" title={text.before} result={before} glosses={glosses} />
        <Output id="edited-tags" title={text.after} result={after} glosses={glosses} />
      </div>
    </>
  );
}

function ModelEditor({ model, models }: { model: ModelHandle; models: ModelHandle[] }): ReactNode {
  const text = messages.rules.edit;
  const summary = useModelSummary(model);
  const { sentence, reference } = useSentence(summary.value);
  const tagged = useInference(
    useMemo(
      () => (sentence?.trim() ? (api: Inference) => api.tagSentence(model, sentence) : undefined),
      [model, sentence],
    ),
  );
  const more = useMore(rulesLink, 'grammar');
  const error = summary.error ?? tagged.error;
  return (
    <>
      <div className="toolbar">
        <SentenceForm summary={summary.value} />
        {more.button}
        {more.shows('grammar') && (
          <SelectField
            label={text.model}
            value={model.id}
            options={Object.fromEntries(models.map(({ id, name }) => [id, messages.ui.storedName(name)]))}
            onChange={(grammar) => rulesLink.change({ grammar, ...(reference && { sentence: undefined }) })}
          />
        )}
      </div>
      <ReadAsNotice {...{ model, sentence }} />
      {error ? (
        <Notice error>{error}</Notice>
      ) : summary.value && sentence && tagged.value ? (
        <Editor {...{ model, sentence }} summary={summary.value} tagged={tagged.value} />
      ) : (
        <div className="panel rules-waiting">
          {summary.pending || tagged.pending ? (
            <Progress label={messages.ui.loading} />
          ) : (
            <Notice>{messages.rules.derive.noWords}</Notice>
          )}
        </div>
      )}
    </>
  );
}

export function EditView(): ReactNode {
  const text = messages.rules.edit;
  const { models, chosen, pending } = useFusedModels();
  if (pending) return <Progress label={messages.ui.loading} />;
  if (chosen) return <ModelEditor model={chosen} models={models} />;
  return (
    <Notice>
      {text.noModel} <PageLink to={trainLink}>{text.trainOne}</PageLink>
    </Notice>
  );
}
