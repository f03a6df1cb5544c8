import type { ReactNode } from 'react';
import { PipelineChart } from '../../charts/statistical/pipeline-chart';
import { messages } from '../../messages';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { useFoldedWords } from './fold';
import { latticeNumbers } from './numbers';
import type { StageProps } from './use-workbench';

export function WordsStage({
  view: { lattice, wordForWord, outputs },
  reference,
  glosses,
}: StageProps): ReactNode {
  const { words: text, stages } = messages.statistical;
  const [stretch, fold] = useFoldedWords(lattice.columns.length);
  return (
    <Panel
      id="word-for-word"
      title={text.title}
      numbers={() => latticeNumbers(lattice, [[stages.words, wordForWord]])}
    >
      <p>{text.explanation}</p>
      {fold}
      <Scroller label={text.figure}>
        {(width) => <PipelineChart path={wordForWord} {...{ lattice, glosses, width, stretch }} />}
      </Scroller>
      <p className="word-outcome" data-caption="words">
        {text.wrote} <bdi className="target">{outputs.words}</bdi>{' '}
        {reference && (
          <span>
            {text.reference} <bdi className="target">{reference}</bdi>
          </span>
        )}
      </p>
    </Panel>
  );
}
