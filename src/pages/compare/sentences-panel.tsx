import type { ReactNode } from 'react';
import { suggestFocus } from '../../charts/attention-caption';
import { AttentionFigure } from '../../charts/attention-figure';
import { messages } from '../../messages';
import type { PairSide } from '../../metrics/comparison';
import { SHOWN_SENTENCES } from '../../neural/experiments/study';
import { chosenMatrix } from '../../neural/transformer/attention-maps';
import { fitChoice } from '../../neural/transformer/heads';
import type { AttentionMap } from '../../neural/translation';
import { useFocus } from '../../state/focus';
import { useGlosses } from '../../state/glosses';
import { useHeadChoice } from '../../state/heads';
import { Icon } from '../../ui/icon';
import { useLinked } from '../../state/link';
import { compareLink } from '../../state/links/compare';
import { Panel } from '../../ui/panel';
import { HeadSelect } from '../shared/head-select';
import { leaderFirst, type Selection } from './selection';
import { figureTableOf } from './tables';

function SentenceHeatmap({ map: kept, generator }: { map: AttentionMap; generator?: string }): ReactNode {
  const { heads, shown: usual } = kept;
  const choice = useHeadChoice();
  const shown = heads && {
    ...usual!,
    ...fitChoice(choice, { layers: heads.length, heads: heads[0].length, usual: usual!.layer }),
  };
  const map = shown
    ? {
        ...kept,
        shown,
        weights:
          shown.layer === usual!.layer && shown.head === undefined
            ? kept.weights
            : chosenMatrix(heads, shown),
      }
    : kept;
  const glosses = useGlosses(map.source, { record: { corpus: { generator } } });
  const control = useFocus(suggestFocus(map));
  return (
    <>
      {shown && (
        <HeadSelect layers={heads.length} heads={heads[0].length} choice={shown} best={usual!.layer} />
      )}
      <AttentionFigure {...{ map, glosses, control }} rowHeight={30} />
    </>
  );
}

function Output({
  study,
  trial,
  system,
  sentence,
}: Selection & { system: number; sentence: number }): ReactNode {
  const text = messages.compare.sentences;
  const { name, lines, model } = trial.systems[system];
  const map = model?.maps.get(sentence);
  const drawable = map && map.weights[0].length > 0;
  const id = `${system + 1}-${sentence + 1}`;
  const open = useLinked(compareLink, 'open') === id;
  return (
    <>
      <div className="compare-line" data-output={id}>
        <span className="note">
          {text.scored(name, trial.comparison.systems[system].sentenceScores[sentence])}
        </span>
        {lines[sentence].trim() ? (
          <bdi className="target">{lines[sentence]}</bdi>
        ) : (
          <i className="note">{text.empty}</i>
        )}
        {drawable && (
          <button
            aria-expanded={open}
            aria-label={text.heatmapOf(name, sentence + 1)}
            onClick={() => compareLink.change({ open: open ? undefined : id, word: undefined }, 'replace')}
          >
            {text.heatmap}
            <Icon name={open ? 'close' : 'down'} />
          </button>
        )}
      </div>
      {drawable && open && <SentenceHeatmap map={map} generator={study.testSet.generator} />}
    </>
  );
}

function Wins({ side, rival, ...selection }: Selection & { side: PairSide; rival: PairSide }): ReactNode {
  const text = messages.compare.sentences;
  const { sources, references, spans } = selection.study.testSet;
  // The variants of fusion build on each other, so all of them stand side by side.
  const shown = new Set([side.system, rival.system, ...(spans ? selection.trial.systems.keys() : [])]);
  return (
    <div className="stack">
      <h3>{text.heading(selection.trial.systems[side.system].name)}</h3>
      {side.sentences.slice(0, SHOWN_SENTENCES).map(({ sentence }) => (
        <div key={sentence} className="compare-sentence" data-sentence={sentence + 1}>
          {sources && (
            <div className="compare-line">
              <span className="note">{text.source}</span>
              <bdi className="source">{sources[sentence]}</bdi>
            </div>
          )}
          {references.map(({ lines }, index) => (
            <div key={index} className="compare-line">
              <span className="note">{text.reference}</span>
              <bdi>{lines[sentence]}</bdi>
            </div>
          ))}
          {[...shown].map((system) => (
            <Output key={system} {...selection} {...{ system, sentence }} />
          ))}
        </div>
      ))}
    </div>
  );
}

export function SentencesPanel(selection: Selection): ReactNode {
  const text = messages.compare.sentences;
  const { trial, pair } = selection;
  const sides = leaderFirst(pair);
  const notes = sides.flatMap(({ system, sentences }) => {
    const { name, model, statistical } = trial.systems[system];
    const noMap = statistical ? text.systemHasNoMap : text.fileHasNoMap;
    return [...(sentences.length ? [] : [text.none(name)]), ...(model ? [] : [noMap(name)])];
  });
  return (
    <Panel id="sentences" numbers={() => figureTableOf('sentences', selection.study)} title={text.title}>
      <p className="note">{[text.note, ...notes].join(' ')}</p>
      <div className="columns compare-sides">
        {sides.map(
          (side, index) =>
            side.sentences.length > 0 && (
              <Wins key={index} {...selection} side={side} rival={sides[1 - index]} />
            ),
        )}
      </div>
    </Panel>
  );
}
