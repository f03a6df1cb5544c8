import { useCallback, type ReactNode } from 'react';
import type { SentencePair } from '../../alignment/bitext';
import { groupLinks, keepExpressible } from '../../alignment/link-groups';
import { linkPresets, presetGlosses } from '../../alignment/presets';
import { BOTH_DIRECTIONS, type Direction } from '../../alignment/settings';
import { AlignmentLinks, judgedLinks, LinkLegend, plainLinks } from '../../charts/alignment/alignment-links';
import { LinkMatrix } from '../../charts/alignment/link-matrix';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import { judgeLinks } from '../../metrics/aer';
import { quickAligners, shippedAligner } from '../../state/aligner';
import { Segmented } from '../../ui/fields';
import { useFocus } from '../../state/focus';
import { useWordGlosses } from '../../state/glosses';
import { useLinked, useSetting } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { useInHall } from '../../state/view';
import { Numbers, SideOfFigure, type FigureTable } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { useResult, type Result } from '../../state/job';
import { useMore } from '../shared/use-more';
import { includes, readLinks, without, writeLinks } from './link-text';
import { SymmetrizationPanel } from './symmetrization-panel';

function GroupTable({ pair, links }: { pair: SentencePair; links: Link[] }): ReactNode {
  const { kinds: text, directions, null: nullWord } = messages.align;
  const spell = (positions: number[], words: readonly string[]): string =>
    positions.map((at) => words[at]).join(' ') || nullWord;
  const groups = groupLinks(links, pair.sourceWords.length, pair.targetWords.length);
  const { source, target } = messages.figures.columns;
  const numbers = (): FigureTable => ({
    title: text.columns.kind,
    columns: [source, target, text.columns.kind, directions.forward, directions.reverse],
    rows: groups.map(({ kind, sources, targets, expressible }) => [
      ...[spell(sources, pair.sourceWords), spell(targets, pair.targetWords), text.names[kind]],
      ...BOTH_DIRECTIONS.map((direction) => (expressible[direction] ? text.can : text.cannot)),
    ]),
  });
  return (
    <table className="group-table">
      <Numbers of={numbers} />
      <thead>
        <tr>
          {[text.columns.words, text.columns.kind, directions.forward, directions.reverse].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {groups.map(({ kind, sources, targets, expressible }, index) => (
          <tr key={index} data-kind={kind}>
            <td>
              <span className="source">{spell(sources, pair.sourceWords)}</span> –{' '}
              <span className="target">{spell(targets, pair.targetWords)}</span>
            </td>
            <td>{text.names[kind]}</td>
            {BOTH_DIRECTIONS.map((direction) => (
              <td key={direction} className={expressible[direction] ? 'kept' : 'warning'}>
                {expressible[direction] ? text.can : text.cannot}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function useShippedDirections(pair: SentencePair | undefined): Result<Record<Direction, Link[]>> {
  const ask = useCallback(async () => {
    const folded = { ...pair!, targetWords: pair!.targetWords.map((word) => word.toLowerCase()) };
    const [forward, reverse] = await Promise.all(
      BOTH_DIRECTIONS.map((direction) =>
        quickAligners.call((api) => api.align(shippedAligner(), folded, direction)),
      ),
    );
    return { forward: forward.links, reverse: reverse.links };
  }, [pair]);
  return useResult(pair && ask);
}

export function KindsView(): ReactNode {
  const { kinds: text, charts } = messages.align;
  const preset = useLinked(alignLink, 'preset');
  const [origin, setOrigin] = useSetting(alignLink, 'from', 'replace');
  const pair = linkPresets[preset];
  const edited = useLinked(alignLink, 'links');
  const links = (edited !== undefined && readLinks(edited, pair)?.sure) || pair.links;
  const glosses = useWordGlosses(
    pair.sourceWords,
    undefined,
    preset === 'reordering' ? undefined : presetGlosses,
  );
  const control = useFocus();
  const span = useInHall('one-way') ? 160 : undefined;
  const more = useMore(alignLink, 'from', 'join');
  const shipped = useShippedDirections(origin === 'aligner' ? pair : undefined);
  const directions =
    origin === 'aligner'
      ? (shipped.value ?? { forward: [], reverse: [] })
      : { forward: keepExpressible(links, 'forward'), reverse: keepExpressible(links, 'reverse') };
  const toggle = (link: Link): void => {
    const sure = includes(links, link) ? without(links, link) : [...links, link];
    alignLink.change({ links: writeLinks({ sure, possible: [] }) }, 'replace');
  };
  const figure = { pair, glosses, control };

  return (
    <>
      <div className="row" data-control="preset">
        <span className="note">{text.preset}</span>
        <Segmented
          label={text.preset}
          value={preset}
          options={text.names}
          onChange={(next) => alignLink.change({ preset: next, word: undefined })}
        />
        {more.button}
      </div>
      <div className="kinds-columns">
        <Panel id="kinds" className="kinds-panel" title={text.title}>
          <div className="stack">
            <p className="note">
              {text.about} {charts.nullKey}
            </p>
            <Scroller label={charts.links}>
              {(width) => (
                <AlignmentLinks
                  links={plainLinks(links)}
                  nulls={['source', 'target']}
                  width={width}
                  {...figure}
                />
              )}
            </Scroller>
            <GroupTable {...{ pair, links }} />
          </div>
          <div className="stack">
            <p className="note">{text.edit}</p>
            <Scroller label={text.edit}>
              {(width) => (
                <LinkMatrix
                  cellAt={(source, target) => (includes(links, [source, target]) ? { dot: true } : {})}
                  onPress={toggle}
                  rowHeight={30}
                  width={width}
                  {...figure}
                />
              )}
            </Scroller>
          </div>
        </Panel>
        <Panel id="one-way" title={text.oneWay}>
          {more.shows('from') && (
            <div className="row">
              <Segmented label={text.from} value={origin} options={text.froms} onChange={setOrigin} />
            </div>
          )}
          <Notice error>{shipped.error}</Notice>
          {BOTH_DIRECTIONS.map((direction) => {
            const judged = judgeLinks(directions[direction], { sure: links, possible: [] });
            return (
              <figure
                key={direction}
                className="stack one-way"
                data-direction={direction}
                aria-busy={shipped.pending}
              >
                <figcaption>
                  <p>{text.rules[direction]}</p>
                  <b>{text.lost(judged.missed.length)}</b>
                </figcaption>
                <SideOfFigure value={messages.align.directions[direction]}>
                  <Scroller label={text.rules[direction]}>
                    {(width) => (
                      <AlignmentLinks
                        links={judgedLinks(judged)}
                        nulls={[direction === 'forward' ? 'source' : 'target']}
                        {...{ width, span }}
                        {...figure}
                      />
                    )}
                  </Scroller>
                </SideOfFigure>
              </figure>
            );
          })}
          <LinkLegend
            looks={{
              sure: charts.looks.plain,
              missed: charts.looks.missed,
              wrong: text.extra,
              null: charts.toNull,
            }}
          />
        </Panel>
        <SymmetrizationPanel {...figure} {...directions} wanted={links} showsMethod={more.shows('join')} />
      </div>
    </>
  );
}
