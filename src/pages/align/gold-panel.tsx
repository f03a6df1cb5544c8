import type { ReactNode } from 'react';
import { LinkMatrix } from '../../charts/alignment/link-matrix';
import { MarkKey, type CellContent } from '../../charts/alignment/matrix-cell';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import type { ReferenceLinks } from '../../metrics/aer';
import { corpusId } from '../../state/corpus';
import type { FocusControl } from '../../state/focus';
import { alignLink } from '../../state/links/align';
import { absolute, useInHall } from '../../state/view';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { CopyButton } from '../../ui/share';
import type { Bench } from './bench';
import { hasLinks } from './gold';
import { toAddress, withDrawn, type GoldPair } from './gold-record';
import { includes, NO_LINKS, without } from './link-text';

/** No link, then a sure one, then a possible one. */
function cycle({ sure, possible }: ReferenceLinks, link: Link): ReferenceLinks {
  if (includes(sure, link)) return { sure: without(sure, link), possible: [...possible, link] };
  return includes(possible, link)
    ? { sure, possible: without(possible, link) }
    : { sure: [...sure, link], possible };
}

interface Props extends Bench {
  inView: GoldPair;
  control: FocusControl;
  attends: boolean;
  /** What the aligner and the network make of a cell. */
  opinionsOf(link: Link): CellContent;
}

/** The matrix in which gold links are drawn. */
export function GoldPanel({
  source,
  pair,
  index,
  glosses,
  targetGlosses,
  gold,
  inView,
  control,
  attends,
  opinionsOf,
}: Props): ReactNode {
  const { against: text, charts, files } = messages.align;
  const { record, carried, problem } = gold;
  const { reference, origin } = inView;
  const cellAt = (...link: [number, number]): CellContent => ({
    ...opinionsOf(link),
    frame: (['sure', 'possible'] as const).find((kind) => includes(reference[kind], link)),
  });
  const remove = (left?: ReferenceLinks): void =>
    gold.save(withDrawn(record, inView, left), () => messages.align.against.removed);
  const address = (): string => {
    const which = index === undefined ? { sentence: pair.source, target: pair.target } : { pair: index + 1 };
    return absolute(
      alignLink.to({ ...which, gold: undefined, drawn: toAddress(corpusId(source) ?? '', index, inView) }),
    );
  };
  const rowHeight = useInHall('gold') ? 28 : undefined;
  const isOwn = origin !== 'corpus';
  return (
    <Panel
      id="gold"
      title={text.gold}
      controls={
        <>
          <button disabled={!hasLinks(reference)} onClick={() => remove(NO_LINKS)}>
            {text.clear}
          </button>
          <button disabled={origin !== 'drawn'} onClick={() => remove()}>
            {text.restore}
          </button>
        </>
      }
    >
      <Notice error>{problem && files[problem]}</Notice>
      {carried > 0 && (
        <Notice>
          <div className="row screen-only">
            {text.carried(carried)}
            <button onClick={() => gold.save(record)}>{text.keepCarried}</button>
            <button onClick={() => alignLink.change({ drawn: undefined })}>{text.dropCarried}</button>
          </div>
        </Notice>
      )}
      <p className="note" data-origin={origin}>
        {text.drawHint}{' '}
        {!hasLinks(reference)
          ? text.noGold
          : isOwn && (origin === 'drawn' ? text.drawn : text.fromFile(record.imported!.name))}
      </p>
      <Scroller label={text.gold} className="matrix">
        {(width) => (
          <LinkMatrix
            shade="attention"
            onPress={(link) => gold.save(withDrawn(record, inView, cycle(reference, link)))}
            {...{ pair, glosses, targetGlosses, control, cellAt, width, rowHeight }}
          />
        )}
      </Scroller>
      <div className="legend">
        <MarkKey mark="sure" label={charts.gold.sure} />
        <MarkKey mark="possible" label={charts.gold.possible} />
        <MarkKey mark="dot" label={charts.chosen} />
        {attends && <MarkKey mark="peak" label={text.peakKey} />}
      </div>
      {isOwn && (
        <div className="row screen-only">
          <CopyButton
            key={inView.key}
            className="quiet"
            testId="gold-link"
            label={text.copy}
            text={address}
          />
        </div>
      )}
    </Panel>
  );
}
