/** One system's word links, judged against gold links or else against the other system's. */
import type { ReactNode } from 'react';
import type { SentencePair } from '../../alignment/bitext';
import { compareLinks } from '../../alignment/links';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import { judgeLinks, scoreLinks, type ReferenceLinks } from '../../metrics/aer';
import type { FocusControl } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import { Numbers, SideOfFigure } from '../../ui/figure-numbers';
import { Scroller } from '../../ui/scroller';
import { AlignmentLinks, judgedLinks } from './alignment-links';

interface Props {
  pair: SentencePair;
  glosses: Glosses;
  targetGlosses?: Glosses;
  system: 'ibm' | 'attention';
  links?: Link[];
  /** The other system's links, which take the place of gold links while there are none. */
  rival?: Link[];
  gold?: ReferenceLinks;
  control: FocusControl;
  /** The height of the lines. */
  span?: number;
  children: ReactNode;
}

export function SystemLinks({
  system,
  links,
  rival = links,
  gold,
  pair,
  glosses,
  targetGlosses,
  control,
  span,
  children,
}: Props): ReactNode {
  const text = messages.align.against;
  const { both, onlyFirst } = compareLinks(links ?? [], rival ?? []);
  const judged = links && gold ? judgeLinks(links, gold) : undefined;
  const counts =
    judged &&
    ([
      judged.sure.length + judged.possible.length,
      judged.wrong.length,
      judged.missed.length,
      scoreLinks([links!], [gold!]).aer,
    ] as const);
  const verdict = counts ? text.verdict(...counts) : text.difference(both.length, onlyFirst.length);
  const { columns } = messages.figures;
  return (
    <figure className="stack system" data-system={system} aria-busy={!links}>
      <figcaption className="row">
        <h3>{text[system]}</h3>
        <span data-verdict>{links && verdict}</span>
        <div className="push row">{children}</div>
      </figcaption>
      <SideOfFigure value={text[system]}>
        <Scroller label={text[system]}>
          {(width) => (
            <AlignmentLinks
              links={judgedLinks(judged ?? { sure: both, wrong: onlyFirst })}
              {...{ pair, glosses, targetGlosses, control, width, span }}
            />
          )}
        </Scroller>
        {counts && <Numbers of={() => ({ title: columns.score, columns: text.counts, rows: [counts] })} />}
      </SideOfFigure>
    </figure>
  );
}
