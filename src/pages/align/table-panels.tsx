/** The aligner's tables, for one word and one pair's lengths. */
import { useCallback, type ComponentProps, type ReactNode } from 'react';
import { orient } from '../../alignment/word-pairs';
import { sum } from '../../base/arrays';
import { LinkMatrix } from '../../charts/alignment/link-matrix';
import { numbered } from '../../charts/alignment/matrix-cell';
import { Shares } from '../../charts/alignment/shares';
import { messages } from '../../messages';
import { normalize } from '../../text/normalize';
import { Segmented } from '../../ui/fields';
import { usePinned, type WordFocus } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import { useLinked } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { useInHall } from '../../state/view';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import type { TableReport } from '../../services/align/reports';
import { useAligners } from './align-worker';
import { longestWord, type Bench } from './bench';

const LONGEST_LOOK_UP = 60;

function Distribution({ label, shares }: Omit<ComponentProps<typeof Shares>, 'width'>): ReactNode {
  return (
    <figure>
      <figcaption className="note">{label}</figcaption>
      <Scroller label={label}>{(width) => <Shares {...{ label, shares, width }} />}</Scroller>
    </figure>
  );
}

/** Positions are [generated][NULL, then given], and distortion is [given][generated]. */
function PositionTable({
  report: { pair, direction, positions, distortion },
  glosses,
}: {
  report: TableReport;
  glosses: Glosses;
}): ReactNode {
  const label = messages.align.scale[positions ? 'positions' : 'distortion'][direction];
  const drawn = useInHall('additions') ? { rowHeight: 24 } : { rowHeight: 28, glosses };
  const nulls = positions && [orient<WordFocus['side']>(direction, 'source', 'target').given];
  const valueAt = (source: number, target: number): number => {
    const { given, generated } = orient(direction, source, target);
    return positions ? positions[generated][given + 1] : distortion![given][generated];
  };
  return (
    <figure>
      <figcaption className="note">{label}</figcaption>
      <Scroller label={label} className="matrix">
        {(width) => (
          <LinkMatrix
            cellAt={(source, target) => numbered(valueAt(source, target))}
            {...{ ...drawn, pair, width, nulls }}
          />
        )}
      </Scroller>
    </figure>
  );
}

function Additions({ report, glosses }: { report: TableReport; glosses: Glosses }): ReactNode {
  const { scale: text, signed } = messages.align;
  const { model, word, positions, distortion, jumps, fertilities, relative } = report;
  const jumpShares = (which: 'first' | 'later'): { label: string; value: number }[] => {
    // The first link can only go forwards, so the weights of the other widths take no part.
    const possible = jumps!.widths.filter(({ width }) => which === 'later' || width > 0);
    const total = sum(possible.map((jump) => jump[which]));
    return possible.map((jump) => {
      const width = which === 'later' ? signed(jump.width) : String(jump.width);
      return {
        label: jump.orBeyond ? text.beyond(width, jump.width < 0) : width,
        value: jump[which] / total,
      };
    });
  };
  return (
    <>
      <p>{text.about[model]}</p>
      {jumps && <Distribution label={text.jumps(word)} shares={jumpShares('later')} />}
      {jumps && <Distribution label={text.firstJump} shares={jumpShares('first')} />}
      {fertilities && (
        <div>
          <Distribution
            label={text.fertility(word)}
            shares={fertilities.probabilities.map((value, count) => ({ label: String(count), value }))}
          />
          <p className="note">{text.insertion(fertilities.insertion)}</p>
        </div>
      )}
      {(positions ?? distortion) && <PositionTable {...{ report, glosses }} />}
      {relative &&
        (['head', 'tail'] as const).map((part) => (
          <Distribution
            key={part}
            label={text[part]}
            shares={relative[part].map(({ offset, probability }) => ({
              label: signed(offset),
              value: probability,
            }))}
          />
        ))}
    </>
  );
}

/** The word is the typed one, or else the pinned one. An empty box stands for NULL. */
export function TablePanels({
  handle,
  summary,
  pair,
  glosses,
  entry,
  suggested,
  more,
  isAhead,
}: Bench & {
  entry?: number;
  suggested: WordFocus;
  /** The tables are those of the end, while the links are of an earlier iteration. */
  isAhead: boolean;
}): ReactNode {
  const { scale: text, models, null: nullWord, direction: directionLabel, directions } = messages.align;
  const typed = useLinked(alignLink, 'lookup');
  const typedDirection = useLinked(alignLink, 'direction');
  const pinned = usePinned(suggested);
  const { side, word: position } =
    pinned && pinned.word < pair[`${pinned.side}Words`].length ? pinned : suggested;
  const direction = typed !== undefined ? typedDirection : side === 'source' ? 'forward' : 'reverse';
  const shown = typed ?? pair[`${side}Words`][position];
  const word = typed === undefined ? shown : normalize(typed).toLowerCase() || null;
  const { latest, error, pending } = useAligners(
    useCallback(
      async (api) => ({ ...(await api.tables(handle, pair, direction, word, entry)), pair }),
      [handle, pair, direction, word, entry],
    ),
  );
  const turn = (next: typeof direction): void => {
    const { given } = orient(next, pair.sourceWords, pair.targetWords);
    alignLink.change({ direction: next, lookup: given[longestWord(given)] }, 'replace');
  };

  return (
    <>
      <Panel
        id="look-up"
        title={text.lookUp}
        controls={
          <>
            <input
              type="text"
              className="look-up"
              dir="auto"
              aria-label={text.word}
              placeholder={nullWord}
              maxLength={LONGEST_LOOK_UP}
              value={shown}
              onChange={({ target }) => alignLink.change({ lookup: target.value, direction }, 'replace')}
            />
            {more.shows('direction') && (
              <Segmented label={directionLabel} value={direction} options={directions} onChange={turn} />
            )}
          </>
        }
      >
        <Notice error>{error}</Notice>
        <div className="translations" aria-busy={pending}>
          {latest &&
            (latest.translations.length ? (
              <Distribution
                label={text.translations(latest.word ?? nullWord, latest.direction)}
                shares={latest.translations.map(({ word, probability }) => ({
                  label: word,
                  value: probability,
                }))}
              />
            ) : (
              <p className="note">{text.noTranslations(latest.word ?? nullWord)}</p>
            ))}
        </div>
        {isAhead && <p className="note">{text.lastTables}</p>}
      </Panel>
      <Panel id="additions" title={text.adds(models[latest?.model ?? summary.model])}>
        <div className="stack additions" aria-busy={pending} data-additions={latest?.model}>
          {latest && <Additions report={latest} glosses={latest.pair === pair ? glosses : []} />}
        </div>
        {handle.kind === 'training' && <p className="note screen-only desk-only">{text.others}</p>}
      </Panel>
    </>
  );
}
