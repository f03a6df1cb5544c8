import { Fragment, type ReactNode } from 'react';
import { scoreNumbers } from '../../charts/bleu/numbers';
import { PenaltyCurve } from '../../charts/bleu/penalty-curve';
import { isSmoothed, PrecisionBars } from '../../charts/bleu/precision-bars';
import { messages } from '../../messages';
import { bleuNotes, type BleuResult } from '../../metrics/bleu';
import type { BleuSettings } from '../../metrics/bleu-settings';
import type { ChrfResult } from '../../metrics/chrf';
import { useLinked } from '../../state/link';
import { bleuLink } from '../../state/links/bleu';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { Stats } from '../../ui/stats';
import { BleuWorking, ChrfWorking } from './working';

interface Props {
  id?: string;
  title: string;
  bleu: BleuResult;
  chrf: ChrfResult;
  settings: BleuSettings;
  /** Each file or text that was scored, after its role: for the export, and for the figure when it is shown alone. */
  scored: string[][];
  /** Where c and r come from. */
  lengthNote: string;
  selected?: number;
  onSelect?(order: number): void;
}

/** How the settings changed the precisions or their weights, if they did. */
function adjustments({ orders }: BleuResult, { smoothing, weights }: BleuSettings): string {
  const text = messages.bleu.score;
  const skipped = orders.filter(({ weight }, index) => weight === 0 && weights[index] > 0);
  return [
    ...(smoothing !== 'none' && orders.some(isSmoothed) ? [text.smoothed[smoothing]] : []),
    ...(skipped.length > 0 ? [text.skipped(skipped.map(({ order }) => order))] : []),
  ].join(' ');
}

/** From the score down to the counts, for a sentence or a corpus. */
export function ScorePanel({
  id = 'score',
  title,
  bleu,
  chrf,
  settings,
  scored,
  lengthNote,
  selected,
  onSelect,
}: Props): ReactNode {
  const { decimals, score: text, name } = messages.bleu;
  const notes = bleuNotes(bleu).join(' ');
  const tokenizer = bleu.suggestedTokenizer;
  const isAlone = useLinked(bleuLink, 'solo') !== undefined;
  return (
    <Panel id={id} title={title} numbers={() => scoreNumbers(bleu, chrf, scored)} className="bleu-score">
      {isAlone && (
        <div className="bleu-sentences bleu-scored" data-testid="scored">
          {scored.map(([role, what], index) => (
            <Fragment key={role}>
              <span className="note">{role}</span>
              <bdi className={index === 0 ? 'target' : undefined}>{what}</bdi>
            </Fragment>
          ))}
        </div>
      )}
      <Stats
        items={[
          { id: 'bleu', label: text.bleu, value: decimals(bleu.score, 2) },
          { id: 'bleu-unit', label: text.unit, value: decimals(bleu.score / 100, 4) },
          { id: 'chrf', label: text.chrf, value: decimals(chrf.score, 2) },
        ]}
      />
      <Notice>
        {notes && (
          <>
            {notes}{' '}
            {tokenizer && (
              <button onClick={() => bleuLink.change({ tokenizer })}>
                {messages.bleu.settings.useTokenizer(tokenizer)}
              </button>
            )}
          </>
        )}
      </Notice>
      <div className="bleu-figures" data-control="figures">
        <div>
          <h3>{text.precisions}</h3>
          <Scroller label={text.precisions}>
            {(width) => <PrecisionBars result={bleu} {...{ width, selected, onSelect }} />}
          </Scroller>
          <p className="note">{adjustments(bleu, settings) || (onSelect && text.chooseOrder)}</p>
        </div>
        <div>
          <h3>{text.penalty}</h3>
          <Scroller label={text.penalty}>{(width) => <PenaltyCurve result={bleu} width={width} />}</Scroller>
          <p className="note">{lengthNote}</p>
        </div>
      </div>
      <BleuWorking {...{ bleu, selected, onSelect }} />
      <p className="note bleu-signature">
        {name} {decimals(bleu.score, 4)} · {text.signature} <code data-signature>{bleu.signature}</code>
      </p>
      <ChrfWorking chrf={chrf} />
    </Panel>
  );
}
