import { useEffect, useMemo, type ReactNode } from 'react';
import { PhraseMatrix } from '../../charts/rules/phrase-matrix';
import type { Link } from '../../corpus/corpus';
import { generatorOf, type CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import { linkKey } from '../../metrics/aer';
import { exampleGlosses, pairsToCut, type PairToCut } from '../../statistical/hiero/examples';
import { consistentPhrases, MAX_GAPS, type Box } from '../../statistical/hiero/extract';
import { judgeCut } from '../../statistical/hiero/judge';
import { useCorpusSource } from '../../state/corpus';
import { CorpusSelect } from '../shared/corpus-select';
import { Segmented, SelectField } from '../../ui/fields';
import type { FigureTable } from '../../ui/figure-numbers';
import { useWordGlosses } from '../../state/glosses';
import { useBounded, useLinked, useSetting } from '../../state/link';
import { rulesLink } from '../../state/links/rules';
import { useInHall } from '../../state/view';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { Scroller } from '../../ui/scroller';
import { isFrenchCorpus } from '../../state/sentence';
import { useResult } from '../../state/job';
import { readBoxes, readLinks, writeBoxes, writeLinks } from './cut-link';
import { CutList, CutVerdict } from './cut-panels';
import { connectRules } from './rules-worker';

function Cutter({ given, source }: { given: PairToCut; source?: CorpusSource }): ReactNode {
  const text = messages.rules.cut;
  const [tool, setTool] = useSetting(rulesLink, 'tool');
  const [askedLinks, askedCut] = [useLinked(rulesLink, 'links'), useLinked(rulesLink, 'cut')];
  const pair = useMemo(
    () => ({
      source: given.sourceWords,
      target: given.targetWords,
      links: askedLinks === undefined ? given.links : readLinks(askedLinks, given),
    }),
    [given, askedLinks],
  );
  const boxes =
    askedCut === undefined ? (given.cut ?? consistentPhrases(pair).slice(0, 1)) : readBoxes(askedCut, given);
  const [phrase, gaps] = [boxes.at(0), boxes.slice(1).sort((a, b) => a.start - b.start)];
  const cut = phrase ? [phrase, ...gaps] : [];
  const verdict = phrase && judgeCut(pair, phrase, gaps);
  const glosses = useWordGlosses(
    given.sourceWords,
    source && generatorOf(source),
    given.cut && exampleGlosses,
    isFrenchCorpus(source?.name),
  );

  const inHall = useInHall('phrase-matrix');
  const judged = <CutVerdict {...{ pair, cut, verdict }} />;

  const onCut = (next: Box[]): void => rulesLink.change({ cut: writeBoxes(next) });
  // A third gap takes the place of the oldest.
  const onBox = (box: Box): void =>
    onCut(tool === 'gap' && phrase ? [phrase, ...[...boxes.slice(1), box].slice(-MAX_GAPS)] : [box]);
  const toggle = (cell: Link): void => {
    const others = pair.links.filter((link) => linkKey(link) !== linkKey(cell));
    rulesLink.change({
      links: writeLinks(others.length < pair.links.length ? others : [...others, cell]),
      cut: writeBoxes(boxes),
    });
  };
  const numbers = (): FigureTable => {
    const name = messages.figures.columns;
    return {
      columns: [name.source, name.target, name.sourcePosition, name.targetPosition],
      rows: pair.links.map(([source, target]) => [
        pair.source[source],
        pair.target[target],
        source + 1,
        target + 1,
      ]),
    };
  };
  return (
    <div className="cut-columns">
      <Panel
        id="phrase-matrix"
        className="cut-panel"
        title={text.title}
        numbers={numbers}
        controls={<Segmented label={text.tool} value={tool} options={text.tools} onChange={setTool} />}
      >
        {inHall ? judged : <p className="note screen-only">{text.hints[tool]}</p>}
        <Scroller label={text.matrix}>
          {(width) => (
            <PhraseMatrix
              key={`${tool} ${pair.source.join()} ${pair.target.join()}`}
              pair={{ ...given, links: pair.links }}
              rowHeight={inHall ? 32 : undefined}
              leaks={verdict?.leaks}
              onCell={tool === 'links' ? toggle : undefined}
              {...{ phrase, gaps, glosses, width, onBox }}
            />
          )}
        </Scroller>
        <p className="legend">
          <span>
            <b className="kept">●</b> {text.link}
          </span>
          <span>
            <b className="warning">✕</b> {text.leak}
          </span>
          <span>{given.cut ? text.written : text.learned}</span>
        </p>
      </Panel>
      <div className="stack">
        <Panel
          title={text.verdictTitle}
          controls={
            <button disabled={cut.length < 2} data-testid="clear-gaps" onClick={() => onCut(cut.slice(0, 1))}>
              {text.clearGaps}
            </button>
          }
        >
          {!inHall && judged}
        </Panel>
        <CutList {...{ pair, cut, onCut }} />
      </div>
    </div>
  );
}

/** Its own, so that linking never waits for a grammar in training. */
const linker = connectRules();

function CorpusPairs({ presetSelect }: { presetSelect: ReactNode }): ReactNode {
  const text = messages.rules.cut;
  const source = useCorpusSource();
  const { value: pairs, error } = useResult(
    useMemo(() => () => linker.call((api) => api.pairsToCut(source)), [source]),
    { worker: linker },
  );
  useEffect(() => () => linker.stop(), []);
  const [number] = useBounded(rulesLink, 'pair', 1, 1, pairs?.length ?? 1);
  const given = pairs?.at(number - 1);
  return (
    <>
      <div className="toolbar">
        {presetSelect}
        <CorpusSelect label={messages.rules.grammar.corpus} />
        {pairs && given && (
          <SelectField
            label={text.pair}
            value={String(number)}
            options={Object.fromEntries(
              pairs.map(({ targetWords }, index) => [index + 1, targetWords.join(' ')]),
            )}
            onChange={(pair) => rulesLink.change({ pair: Number(pair) })}
          />
        )}
      </div>
      {given ? (
        <Cutter given={given} source={source} />
      ) : (
        <div className="panel rules-waiting">
          {error || pairs ? (
            <Notice error={Boolean(error)}>{error ?? text.noShortPair}</Notice>
          ) : (
            <Progress
              label={messages.rules.grammar.stages.aligning}
              onCancel={() => rulesLink.change({ preset: undefined })}
            />
          )}
        </div>
      )}
    </>
  );
}

export function CutView(): ReactNode {
  const text = messages.rules.cut;
  const [preset, setPreset] = useSetting(rulesLink, 'preset');
  const presetSelect = (
    <SelectField label={text.preset} value={preset} options={text.presets} onChange={setPreset} />
  );
  if (preset === 'corpus') return <CorpusPairs presetSelect={presetSelect} />;
  return (
    <>
      <div className="toolbar">{presetSelect}</div>
      <Cutter given={pairsToCut[preset]} />
    </>
  );
}
