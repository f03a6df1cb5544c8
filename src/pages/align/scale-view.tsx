import { useCallback, type ReactNode } from 'react';
import type { LinkMethod } from '../../alignment/aligner';
import { AlignmentLinks, plainLinks } from '../../charts/alignment/alignment-links';
import { describeLinks, describeUnseen } from '../../charts/alignment/link-caption';
import { LinkMatrix, NULL_POSITION } from '../../charts/alignment/link-matrix';
import { MarkKey, numbered, type CellContent } from '../../charts/alignment/matrix-cell';
import { messages } from '../../messages';
import { useFocus, type FocusControl } from '../../state/focus';
import { useBounded, useLinked } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { chineseExamples } from '../../state/examples';
import { useInHall } from '../../state/view';
import { PageLink } from '../../ui/page-link';
import recorded from '../../services/align/recorded/zh-en.json';
import { replay, type Recording } from '../../services/align/recording';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Player } from '../../ui/player';
import { Scroller } from '../../ui/scroller';
import type { PairReport } from '../../services/align/reports';
import { useAligners } from './align-worker';
import { MethodSelect } from './aligner-toolbar';
import { longestWord, type Bench } from './bench';
import { LikelihoodCurve } from './likelihood-curve';
import { AlignerNote } from './provenance';
import { TablePanels } from './table-panels';

/** The training of the built-in aligner of this name. */
const TATOEBA = { id: 'zh-en', recording: recorded as unknown as Recording };
/** A hall has room for the lines above the matrix if that has no more rows of words. */
const MOST_ROWS_UNDER_LINES = 7;
const NULLS = { forward: ['source'], reverse: ['target'], both: ['source', 'target'] } as const;

/** One direction's posteriors come with its NULL. For both, the shade is their geometric mean. */
function cellOf(
  { posteriors, links }: PairReport,
  method: LinkMethod,
  source: number,
  target: number,
): CellContent {
  const { forward, reverse } = posteriors;
  if (source === NULL_POSITION) return numbered(forward.fromNull[target]);
  if (target === NULL_POSITION) return numbered(reverse.fromNull[source]);
  const weight =
    method === 'forward' || method === 'reverse'
      ? posteriors[method].links[source][target]
      : Math.sqrt(forward.links[source][target] * reverse.links[source][target]);
  const isLink = links.some((link) => link[0] === source && link[1] === target);
  return { ...numbered(weight), frame: isLink ? 'sure' : undefined };
}

function PairFigures({
  handle,
  pair,
  glosses,
  targetGlosses,
  control,
  method,
  entry,
  replayed,
}: Bench & {
  control: FocusControl;
  method: LinkMethod;
  entry?: number;
  /** Takes the place of what the aligner believes now. */
  replayed?: Partial<PairReport>;
}): ReactNode {
  const { scale: text, charts } = messages.align;
  const { latest, error, pending } = useAligners(
    useCallback(
      async (api) => ({ ...(await api.align(handle, pair, method, entry)), pair, method }),
      [handle, pair, method, entry],
    ),
  );
  // While the scrubber moves, the last iteration's links stay until the next are ready.
  const report = latest?.pair === pair && latest.method === method ? { ...latest, ...replayed } : undefined;
  const inHall = useInHall('links');
  const hasLines = !inHall || pair.targetWords.length <= MOST_ROWS_UNDER_LINES;
  const direction = method === 'forward' || method === 'reverse' ? method : 'both';
  const nulls = NULLS[direction];
  if (error) return <Notice error>{error}</Notice>;
  return (
    <div className="stack" aria-busy={pending} data-pair-figures>
      <p data-caption="links">
        {report
          ? `${describeLinks(pair, report.links, control.focus)} ${describeUnseen(report)}`
          : messages.ui.loading}
      </p>
      {hasLines && (
        <Scroller label={charts.links}>
          {(width) => (
            <AlignmentLinks
              links={plainLinks(report?.links ?? [])}
              span={inHall ? 48 : 64}
              {...{ pair, glosses, targetGlosses, control, width, nulls }}
            />
          )}
        </Scroller>
      )}
      <Scroller label={charts.matrix} className="matrix">
        {(width) => (
          <LinkMatrix
            cellAt={(source, target) => (report ? cellOf(report, method, source, target) : {})}
            rowHeight={inHall ? 24 : 30}
            glosses={inHall && hasLines ? undefined : glosses}
            {...{ pair, targetGlosses, control, width, nulls }}
          />
        )}
      </Scroller>
      <div className="legend">
        <span>
          {text.posterior[direction]} 0<span className="posterior-scale" />
          100
        </span>
        <MarkKey mark="sure" label={text.chosen} />
        <span>{charts.nullKey}</span>
      </div>
    </div>
  );
}

export function ScaleView(bench: Bench): ReactNode {
  const { scale: text, models } = messages.align;
  const { handle, pair, summary, more } = bench;
  const method = useLinked(alignLink, 'method');
  const recording = handle.id === TATOEBA.id ? TATOEBA.recording : undefined;
  const replays = recording && replay(recording, pair, method);
  const { entries } = recording ?? summary;
  const kept = recording && !replays ? [] : entries.flatMap(({ kept }, index) => (kept ? [index] : []));
  const [step, setStep] = useBounded(alignLink, 'step', kept.length - 1, 0, kept.length - 1);
  const entry = kept.at(step);
  const isPast = step < kept.length - 1;
  // A recording holds no tables, so the worker is asked only about the end.
  const held = recording ? undefined : entry;
  const suggested = { side: 'source', word: longestWord(pair.sourceWords) } as const;
  const focus = useFocus(suggested);
  const control: FocusControl = {
    ...focus,
    pin(at) {
      alignLink.change({ lookup: undefined }, 'replace');
      focus.pin(at);
    },
  };

  return (
    <div className="align-columns">
      <Panel
        id="links"
        title={text.title}
        className="believed-links"
        controls={
          <>
            {' '}
            {entry !== undefined && (
              <Player
                main
                label={text.player}
                count={kept.length}
                step={step}
                onStep={setStep}
                caption={text.entry(models[entries[entry].model], entries[entry].iteration)}
              />
            )}
            {more.shows('method') && <MethodSelect />}
          </>
        }
      >
        <PairFigures
          {...bench}
          {...{ control, method }}
          entry={held}
          replayed={isPast ? replays?.[step] : undefined}
        />
        <AlignerNote {...bench} pairs={recording?.trainingPairs} />
        {!replays && (
          <PageLink
            className="note screen-only desk-only to-real"
            to={alignLink}
            changes={{
              aligner: TATOEBA.id,
              sentence: chineseExamples[0].source,
              target: chineseExamples[0].reference,
              step: 0,
            }}
          >
            {text.watchReal}
          </PageLink>
        )}
      </Panel>
      <div className="stack">
        <Panel id="likelihood" title={text.curve}>
          {entries.length > 0 && <LikelihoodCurve entries={entries} marker={entry} height={130} />}
          <p className="note">{entries.length > 0 ? text.curveNote : text.noCurve}</p>
        </Panel>
        <TablePanels {...bench} entry={held} suggested={suggested} isAhead={isPast && Boolean(recording)} />
      </div>
    </div>
  );
}
