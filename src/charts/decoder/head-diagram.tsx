/** One step of one head of a Transformer: a column for its query, one for each key, and below them the way to the next word. */
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import {
  attendedAt,
  frameOf,
  hasReached,
  type HeadStage,
  type HeadTrace,
} from '../../neural/inspect/decoder-trace';
import { fedTokens } from '../../neural/transformer/attention-maps';
import { Numbers } from '../../ui/figure-numbers';
import { useMotion } from '../motion';
import { SMALL_SIZE, textWidth } from '../text-width';
import { glossLabel, layOutRow, tokenWidth } from '../token-layout';
import { GLOSS_HEIGHT, TOKEN_HEIGHT, TokenLabel, TokenRow } from '../token-row';
import { attentionLabels, Scores, SCORES_Y, Weights, WEIGHTS_FOOT } from './attention-rows';
import { Candidates, CANDIDATES_GAP, candidatesLabel, layOutCandidates } from './candidates';
import { centersOf, freshAt, type DiagramProps } from './layout';
import {
  Across,
  Blanks,
  Down,
  EMBEDDING_HEIGHT,
  Flow,
  GUTTER,
  largest,
  RowLabels,
  STRIP_HEIGHT,
  STRIP_WIDTH,
  VectorStrip,
  type Point,
  type RowLabel,
} from './marks';
import { stepNumbers } from './numbers';

const ROW = EMBEDDING_HEIGHT + 3;
const TOKENS_BOTTOM = GLOSS_HEIGHT + TOKEN_HEIGHT + 2;
const LEAST_QUERY_COLUMN = 80;
const LEAST_LINK = 78;

type Props = DiagramProps<HeadTrace>;

/** From the head's output, through the residual sum and the feed-forward layer, to the last layer's state. */
function chainOf({
  trace: { steps, architecture, head },
  moment,
}: Props): { name: string; stage: HeadStage; values: Float32Array; className: string; skips?: boolean }[] {
  const { context, attention, feedForward, last } = steps[moment.step];
  const isLast = head.layer === architecture.decoderLayers - 1;
  return [
    { name: 'context', stage: 'sum', values: context, className: 'attention' },
    { name: 'branch', stage: 'residual', values: attention.branch, className: 'attention' },
    { name: 'added', stage: 'residual', values: attention.after, className: 'target' },
    {
      name: 'hidden',
      stage: 'feedForward',
      values: feedForward.hidden,
      className: 'target',
      skips: head.kind === 'decoder',
    },
    { name: 'addedAgain', stage: 'feedForward', values: feedForward.after, className: 'target' },
    ...(isLast
      ? []
      : [{ name: 'last', stage: 'output' as const, values: last, className: 'target', skips: true }]),
  ];
}

export function HeadDiagram(props: Props): ReactNode {
  const text = messages.heads.step;
  const { trace, moment, control, width = 0, targetGlosses = [] } = props;
  const { architecture, looked } = trace;
  const now = trace.steps[moment.step];
  const { side, tokens, weights } = attendedAt(trace, moment.step);
  const glosses = side === 'source' ? (props.glosses ?? []) : targetGlosses;
  const reached = (stage: HeadStage): boolean => hasReached(architecture, moment.stage, stage);
  const fed = fedTokens(trace.target);
  const fedNote = glossLabel(false, targetGlosses[fed[moment.step].word]) || text.rows.fed;

  const queryWidth = Math.max(
    LEAST_QUERY_COLUMN,
    tokenWidth(fed, moment.step) + 16,
    textWidth(fedNote, SMALL_SIZE),
  );
  const [queryX, keysLeft] = [GUTTER + queryWidth / 2, GUTTER + queryWidth + 12];
  const layout = layOutRow(tokens, glosses, { least: 64, most: 96, available: width - keysLeft - 8 });
  const xs = centersOf(layout, keysLeft);
  const seen = looked.slice(0, weights.length);
  const seenXs = xs.slice(0, seen.length);

  const addsPositions = architecture.positions === 'sinusoidal' || architecture.positions === 'learned';
  const tokenRows = (['embedding', 'position', 'input'] as const).filter(
    (row) => addsPositions || row !== 'position',
  );
  const keysTop = TOKENS_BOTTOM + tokenRows.length * ROW + 8;
  const keysBottom = keysTop + STRIP_HEIGHT;
  const valuesTop = keysBottom + WEIGHTS_FOOT + 6;
  const chainTop = valuesTop + STRIP_HEIGHT + 36;
  const chainY = chainTop + STRIP_HEIGHT / 2;
  const chainBottom = chainTop + STRIP_HEIGHT + 22;

  const chain = chainOf(props).map((link) => ({
    ...link,
    label: text.chain[link.name as keyof typeof text.chain],
  }));
  const pitch = Math.max(LEAST_LINK, ...chain.map(({ label }) => textWidth(label, SMALL_SIZE) + 10));
  const linkX = (index: number): number => GUTTER + pitch * (index + 0.5);
  const list = layOutCandidates(props);
  const right = Math.max(keysLeft + layout.width, GUTTER + Math.max(pitch * chain.length, list.width)) + 4;

  const strip = (
    name: string,
    values: Float32Array,
    at: Point,
    className: string,
    limit: number,
    height?: number,
  ): ReactNode => <VectorStrip key={name} {...{ name, values, at, className, limit, height }} />;
  const labels: RowLabel[] = [
    { y: GLOSS_HEIGHT + TOKEN_HEIGHT / 2, text: text.rows.token },
    ...tokenRows.map((row, index) => ({
      y: TOKENS_BOTTOM + index * ROW + EMBEDDING_HEIGHT / 2,
      text: text.rows[row],
      symbol: row === 'input' ? (side === 'source' ? 'u, h' : 'u') : undefined,
    })),
    { y: keysTop + STRIP_HEIGHT / 2, text: text.rows.keys, symbol: 'k' },
    ...attentionLabels(keysBottom),
    { y: valuesTop + STRIP_HEIGHT / 2, text: text.rows.values, symbol: 'v' },
    { y: chainY, text: text.rows.onward },
    candidatesLabel(chainBottom + CANDIDATES_GAP),
  ];
  const [keyLimit, valueLimit] = [
    largest([now.query, ...seen.map(({ key }) => key)]),
    largest(seen.map(({ value }) => value)),
  ];
  const columns = { ...props, xs, top: keysBottom };

  return (
    <svg
      data-figure="head-step"
      className={useMotion(frameOf(trace, moment))}
      role="group"
      aria-label={text.label}
      width={right}
      height={chainBottom + CANDIDATES_GAP + list.height + 2}
      data-stage={moment.stage}
    >
      <Numbers of={() => stepNumbers(trace, moment.step)} />
      <text className="gloss" x={queryX} y={GLOSS_HEIGHT / 2}>
        {fedNote}
      </text>
      <TokenLabel
        tokens={fed}
        index={moment.step}
        side="target"
        box={{ x: GUTTER, y: GLOSS_HEIGHT, width: queryWidth, height: TOKEN_HEIGHT }}
      />
      <path className="cell-grid" d={`M${keysLeft - 6} 0V${keysBottom}`} />
      <g transform={`translate(${keysLeft},${GLOSS_HEIGHT})`}>
        <TokenRow {...{ tokens, side, control, layout, glosses }} />
      </g>

      {tokenRows.map((row, index) => {
        const limit = largest([now, ...seen].map((vectors) => vectors[row]));
        const top = TOKENS_BOTTOM + index * ROW;
        return (
          <g
            key={row}
            data-part={row}
            className={row === 'input' && !reached('project') ? 'not-yet' : undefined}
          >
            {strip(row, now[row], [queryX, top], 'target', limit, EMBEDDING_HEIGHT)}
            {seen.map((vectors, j) =>
              strip(`${row}${j + 1}`, vectors[row], [xs[j], top], side, limit, EMBEDDING_HEIGHT),
            )}
          </g>
        );
      })}

      {reached('project') ? (
        <g data-part="project" className={freshAt(moment, 'project')}>
          {[queryX, ...seenXs].map((x) => (
            <Down key={x} x={x} from={keysTop - 10} to={keysTop - 2} />
          ))}
          {strip('q', now.query, [queryX, keysTop], 'target now', keyLimit)}
          <text className="row-label target query-label" x={queryX} y={keysBottom + SCORES_Y + 14}>
            {messages.attention.diagram.query}
            <tspan className="symbol"> q</tspan>
          </text>
          <path
            className={`wire query target ${moment.stage === 'scores' ? 'active' : ''}`}
            d={`M${queryX} ${keysBottom}v${SCORES_Y}${reached('scores') ? `H${seenXs.at(-1)}` : ''}`}
          />
          {seen.map(({ key }, j) => strip(`k${j + 1}`, key, [xs[j], keysTop], side, keyLimit))}
          {seen.map(({ value }, j) => strip(`v${j + 1}`, value, [xs[j], valuesTop], side, valueLimit))}
        </g>
      ) : (
        <>
          <Blanks xs={[queryX, ...seenXs]} top={keysTop} />
          <Blanks xs={seenXs} top={valuesTop} />
        </>
      )}
      <Scores {...columns} />
      <Weights {...columns} />

      {chain.map(({ name, stage, values, className, skips, label }, index) => {
        const x = linkX(index);
        if (!reached(stage)) return <Blanks key={name} xs={[x]} top={chainTop} />;
        return (
          <g key={name} data-part={name} className={freshAt(moment, stage)}>
            {index === 0 ? (
              <Flow
                from={xs.map((from) => [from, valuesTop + STRIP_HEIGHT])}
                weights={weights}
                to={[x, chainTop]}
              />
            ) : (
              <Across
                className={skips ? 'query' : ''}
                y={chainY}
                from={x - pitch + STRIP_WIDTH / 2 + 2}
                to={x - STRIP_WIDTH / 2 - 3}
              />
            )}
            {strip(
              name,
              values,
              [x, chainTop],
              `${className} ${stage === moment.stage ? 'now' : ''}`,
              largest([values]),
            )}
            <text className="gloss" x={x} y={chainTop + STRIP_HEIGHT + 11}>
              {label}
            </text>
          </g>
        );
      })}
      <Candidates {...props} from={[linkX(chain.length - 1), chainBottom]} right={right} />
      <RowLabels labels={labels} />
    </svg>
  );
}
