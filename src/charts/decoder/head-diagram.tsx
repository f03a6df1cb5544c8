/** One step of one head of a Transformer: a column for its query, one for each key, and below them the way to the next word. */
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { attendedAt, hasReached, type HeadStage, type HeadTrace } from '../../neural/inspect/decoder-trace';
import { changesWeights, forHead } from '../../neural/inspect/what-if';
import { fedTokens } from '../../neural/transformer/attention-maps';
import { Numbers } from '../../ui/figure-numbers';
import { SMALL_SIZE, textWidth } from '../text-width';
import { layOutRow, tokenLabel, tokenWidth } from '../token-layout';
import { GLOSS_HEIGHT, TOKEN_HEIGHT, TokenLabel, TokenRow } from '../token-row';
import { Candidates, LIST_ROW } from './candidates';
import { centersOf, measureCandidates, type DiagramProps } from './layout';
import {
  Arrow,
  fallingCurve,
  GUTTER,
  RowLabels,
  ScorePill,
  STRIP_HEIGHT,
  STRIP_WIDTH,
  VectorStrip,
  type Point,
  type RowLabel,
} from './marks';
import { stepNumbers } from './numbers';
import { WEIGHT_HEIGHT, WeightBar } from './weight-bar';

const ROW = STRIP_HEIGHT + 6;
const TOKENS_BOTTOM = GLOSS_HEIGHT + TOKEN_HEIGHT + 6;
const LEAST_QUERY_COLUMN = 80;
const LEAST_LINK = 78;

interface Props extends DiagramProps<HeadTrace> {
  /** The key that the formulas work through. */
  position?: number;
  onWeight?(position: number, weight: number): void;
}

const largest = (vectors: Float32Array[]): number =>
  Math.max(1e-6, ...vectors.map((values) => Math.max(...values.map(Math.abs))));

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
  const { trace, moment, control, width = 0, position, onChoose, onWeight } = props;
  const { architecture, head, looked } = trace;
  const now = trace.steps[moment.step];
  const { side, tokens, weights } = attendedAt(trace, moment.step);
  const glosses = side === 'source' ? (props.glosses ?? []) : [];
  const reached = (stage: HeadStage): boolean => hasReached(architecture, moment.stage, stage);
  const whatIf = forHead(trace.whatIf, head);
  const fed = fedTokens(trace.target);

  const queryWidth = Math.max(LEAST_QUERY_COLUMN, tokenWidth(fed, moment.step) + 16);
  const [queryX, keysLeft] = [GUTTER + queryWidth / 2, GUTTER + queryWidth + 12];
  const layout = layOutRow(tokens, glosses, { least: 64, most: 96, available: width - keysLeft - 8 });
  const xs = centersOf(layout, keysLeft);
  const seen = looked.slice(0, weights.length);

  const addsPositions = architecture.positions === 'sinusoidal' || architecture.positions === 'learned';
  const tokenRows = (['embedding', 'position', 'input'] as const).filter(
    (row) => addsPositions || row !== 'position',
  );
  const keysTop = TOKENS_BOTTOM + tokenRows.length * ROW + 10;
  const scoresY = keysTop + ROW + 18;
  const weightsFoot = scoresY + 36 + WEIGHT_HEIGHT;
  const valuesTop = weightsFoot + 10;
  const chainTop = valuesTop + STRIP_HEIGHT + 72;
  const chainY = chainTop + STRIP_HEIGHT / 2;

  const chain = chainOf(props).map((link) => ({
    ...link,
    label: text.chain[link.name as keyof typeof text.chain],
  }));
  const pitch = Math.max(LEAST_LINK, ...chain.map(({ label }) => textWidth(label, SMALL_SIZE) + 10));
  const linkX = (index: number): number => GUTTER + pitch * (index + 0.5);
  const listX = linkX(chain.length - 1) + pitch / 2 + 8;
  const listTop = chainTop - 12;

  const strip = (
    name: string,
    values: Float32Array,
    at: Point,
    className: string,
    limit: number,
  ): ReactNode => <VectorStrip key={name} {...{ name, values, at, className, limit }} />;
  const labels: RowLabel[] = [
    { y: GLOSS_HEIGHT + TOKEN_HEIGHT / 2, text: text.rows.token },
    ...tokenRows.map((row, index) => ({
      y: TOKENS_BOTTOM + index * ROW + STRIP_HEIGHT / 2,
      text: text.rows[row],
    })),
    { y: keysTop + STRIP_HEIGHT / 2, text: text.rows.keys, symbol: 'q, k' },
    { y: scoresY, text: messages.attention.diagram.rows.scores, symbol: 'e' },
    {
      y: weightsFoot - WEIGHT_HEIGHT / 2,
      text: messages.attention.diagram.rows.weights,
      symbol: 'α',
      className: 'attention',
    },
    { y: valuesTop + STRIP_HEIGHT / 2, text: text.rows.values, symbol: 'v' },
    { y: chainY, text: text.rows.onward },
  ];
  const [keyLimit, valueLimit] = [
    largest([now.query, ...seen.map(({ key }) => key)]),
    largest(seen.map(({ value }) => value)),
  ];

  return (
    <svg
      data-figure="head-step"
      role="group"
      aria-label={text.label}
      width={Math.max(keysLeft + layout.width, listX + measureCandidates(now.candidates).width) + 4}
      height={listTop + 5 * LIST_ROW + 8}
      data-stage={moment.stage}
    >
      <Numbers of={() => stepNumbers(trace, moment.step)} />
      <text className="gloss" x={queryX} y={GLOSS_HEIGHT / 2}>
        {text.rows.fed}
      </text>
      <TokenLabel
        tokens={fed}
        index={moment.step}
        side="target"
        box={{ x: GUTTER, y: GLOSS_HEIGHT, width: queryWidth, height: TOKEN_HEIGHT }}
      />
      <path className="cell-grid" d={`M${keysLeft - 6} 0V${keysTop + ROW}`} />
      <g transform={`translate(${keysLeft},${GLOSS_HEIGHT})`}>
        <TokenRow {...{ tokens, side, control, layout, glosses }} />
      </g>

      {tokenRows.map((row, index) => {
        const limit = largest([now, ...seen].map((vectors) => vectors[row]));
        const top = TOKENS_BOTTOM + index * ROW;
        return (
          <g key={row} data-part={row}>
            {strip(row, now[row], [queryX, top], 'target', limit)}
            {seen.map((vectors, j) => strip(`${row}${j + 1}`, vectors[row], [xs[j], top], side, limit))}
          </g>
        );
      })}

      {reached('project') && (
        <g data-part="project">
          {[queryX, ...xs.slice(0, seen.length)].map((x) => (
            <Arrow
              key={x}
              points={[
                [x, keysTop - 15],
                [x, keysTop - 2],
              ]}
            />
          ))}
          {strip('q', now.query, [queryX, keysTop], 'target now', keyLimit)}
          {seen.map(({ key }, j) => strip(`k${j + 1}`, key, [xs[j], keysTop], side, keyLimit))}
          {seen.map(({ value }, j) => strip(`v${j + 1}`, value, [xs[j], valuesTop], side, valueLimit))}
        </g>
      )}

      {reached('scores') && (
        <g data-part="scores">
          <path
            className={`wire query target ${moment.stage === 'scores' ? 'active' : ''}`}
            d={`M${queryX} ${keysTop + STRIP_HEIGHT}V${scoresY}H${xs[seen.length - 1]}`}
          />
          {seen.map((_, j) => (
            <ScorePill
              key={j}
              score={now.scores[j]}
              at={[xs[j], scoresY]}
              from={keysTop + STRIP_HEIGHT}
              isChosen={j === position}
              active={moment.stage === 'scores' ? side : undefined}
            />
          ))}
        </g>
      )}

      {reached('softmax') && (
        <g data-part="weights">
          {xs.map((x, j) =>
            j >= seen.length || (side === 'source' && whatIf.masked.includes(j)) ? (
              <text key={j} className="figure-number pruned" x={x} y={weightsFoot - 10} data-masked>
                {messages.attention.diagram.masked}
              </text>
            ) : (
              <WeightBar
                key={j}
                at={[x, weightsFoot]}
                label={messages.attention.diagram.weightOn(tokenLabel(tokens, j), j + 1)}
                weight={weights[j]}
                ownWeight={
                  side === 'source' && changesWeights(whatIf, moment.step) ? now.ownWeights[j] : undefined
                }
                className="attention"
                onChange={side === 'source' && onWeight ? (weight) => onWeight(j, weight) : undefined}
              />
            ),
          )}
        </g>
      )}

      {reached('sum') &&
        seen.map((_, j) => (
          <path
            key={j}
            className="attention-link"
            d={fallingCurve([xs[j], valuesTop + STRIP_HEIGHT], [linkX(0), chainTop])}
            strokeWidth={(1 + 6 * weights[j]).toFixed(1)}
            strokeOpacity={(0.1 + 0.9 * weights[j]).toFixed(2)}
          />
        ))}
      {chain.map(
        ({ name, stage, values, className, skips, label }, index) =>
          reached(stage) && (
            <g key={name} data-part={name}>
              {index > 0 && (
                <Arrow
                  className={skips ? 'query' : ''}
                  points={[
                    [linkX(index - 1) + STRIP_WIDTH / 2 + 2, chainY],
                    [linkX(index) - STRIP_WIDTH / 2 - 3, chainY],
                  ]}
                />
              )}
              {strip(
                name,
                values,
                [linkX(index), chainTop],
                `${className} ${stage === moment.stage ? 'now' : ''}`,
                largest([values]),
              )}
              <text className="gloss" x={linkX(index)} y={chainTop + STRIP_HEIGHT + 12}>
                {label}
              </text>
            </g>
          ),
      )}
      {moment.stage === 'output' && (
        <g data-part="candidates">
          <Arrow
            points={[
              [linkX(chain.length - 1) + STRIP_WIDTH / 2 + 2, chainY],
              [listX - 3, chainY],
            ]}
          />
          <Candidates
            candidates={now.candidates}
            written={trace.target[moment.step].id}
            at={[listX, listTop]}
            onChoose={onChoose}
          />
        </g>
      )}
      <RowLabels labels={labels} />
    </svg>
  );
}
