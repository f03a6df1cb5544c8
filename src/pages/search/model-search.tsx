import { useCallback, useMemo, type ReactNode } from 'react';
import { suggestFocus } from '../../charts/attention-caption';
import { AttentionFigure } from '../../charts/attention-figure';
import { pieceLabels, type TreeNode } from '../../charts/beam-tree/tree';
import { messages } from '../../messages';
import type { SearchReport } from '../../neural/search-report';
import type { ModelSummary } from '../../neural/summary';
import type { AttentionMap, Piece } from '../../neural/translation';
import { pathTo, type SearchNode } from '../../search/trace';
import { wordsOf } from '../../text/word-spans';
import { isFocused, useFocus } from '../../state/focus';
import { useGlosses, type Glosses } from '../../state/glosses';
import { useInference, type Inference } from '../../state/inference';
import { useLanguage } from '../../state/language';
import { ModelHeadSelect } from '../shared/head-select';
import { LanguageNotice } from '../shared/language-notice';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { examplesFor, useTypedReference } from '../../state/sentence';
import type { ModelHandle } from '../../services/inference/models';
import { searchExamplesOf, type SearchExample } from './examples';
import { FinalistsPanel } from './finalists-panel';
import { ReferencePanel } from './reference-panel';
import { SearchesPanel } from './searches-panel';
import { TreePanel } from './tree-panel';
import { useTree } from './use-tree';

/** A search with the model that made it, so that what is asked next is asked of the same one. */
export interface ModelReport {
  model: ModelHandle;
  summary: ModelSummary;
  report: SearchReport;
}

/** The attention of each step along a hypothesis. */
function attentionAlong(
  path: SearchNode[],
  nodes: SearchNode<Float32Array>[],
  pieces: Map<number, Piece>,
): Omit<AttentionMap, 'source'> {
  let word = -1;
  const target = path.map(({ token: id }) => {
    const { text, continuesWord } = pieces.get(id)!;
    if (word < 0 || !continuesWord) word++;
    return { id, text, word, unknown: false };
  });
  return { target, weights: path.map(({ parent }) => nodes[parent].detail!) };
}

function useExampleGlosses({ report, summary }: ModelReport, example: SearchExample | undefined): Glosses {
  const glosses = useGlosses(report.source, summary);
  const own = new Map(Object.entries(example?.glosses ?? {}));
  return wordsOf(report.source).map(({ text }, word) =>
    own.has(text) ? { text: own.get(text)!, guess: false } : glosses[word],
  );
}

/** Everything that is drawn from one search of a model. */
export function ModelSearch({ model, summary, report }: ModelReport): ReactNode {
  useLanguage();
  const text = messages.search;
  const { sentence, source, beam, otherLanguage } = report;
  const isThis = (example: { source: string }): boolean => example.source === sentence;
  const example = Object.values(searchExamplesOf).flatMap<SearchExample>(Object.values).find(isThis);
  const glosses = useExampleGlosses({ model, summary, report }, example);

  const offered = (example ?? examplesFor(summary).find(isThis))?.reference ?? '';
  const reference = useTypedReference(sentence) ?? offered;
  const ask = useCallback(
    (api: Inference) => api.scoreReference(model, sentence, reference),
    [model, sentence, reference],
  );
  const scored = useInference(reference.trim() ? ask : undefined);

  const pieces = useMemo(
    () => new Map([...report.pieces, ...(scored.value?.pieces ?? [])]),
    [report, scored.value],
  );
  const labelOf = useMemo(() => pieceLabels(pieces), [pieces]);
  const view = useTree(report, labelOf, scored.value?.steps);
  const path = pathTo(view, view.selected.id);
  const map = { source, shown: report.shown, ...attentionAlong(path, view.nodes, pieces) };

  const isWinner = view.selected.id === beam.winner;
  const control = useFocus(isWinner ? suggestFocus(map) : { side: 'target', word: map.target.at(-1)!.word });
  const lit = path.filter((_, row) => isFocused(control.focus, 'target', map.target[row].word));
  const onPoint = (node: TreeNode | undefined): void =>
    control.point(
      node && path[node.depth - 1]?.id === node.id
        ? { side: 'target', word: map.target[node.depth - 1].word }
        : undefined,
    );

  return (
    <>
      <LanguageNotice {...{ sentence, otherLanguage }} reader={summary} />
      <Notice>{beam.nodes[beam.winner].fate !== 'finished' && text.outcome.cutOff}</Notice>
      <TreePanel searched={report} {...{ view, onPoint }} lit={lit.map(({ id }) => id)} />
      <div className="columns search-columns">
        <Panel
          id="attention"
          title={text.selection}
          controls={report.shown && <ModelHeadSelect summary={summary} />}
        >
          <AttentionFigure {...{ map, glosses, control }} rowHeight={36} />
        </Panel>
        <FinalistsPanel searched={report} selected={view.selected.id} />
        <SearchesPanel {...{ model, report }} />
        <ReferencePanel key={sentence} {...{ report, reference, scored }} />
      </div>
    </>
  );
}
