import type { ReactNode } from 'react';
import type { SentencePair } from '../../alignment/bitext';
import { compareLinks } from '../../alignment/links';
import type { Direction } from '../../alignment/settings';
import { symmetrizationSteps, SYMMETRIZATIONS, type SymmetrizationStep } from '../../alignment/symmetrize';
import { LinkMatrix } from '../../charts/alignment/link-matrix';
import { MarkKey, type CellContent } from '../../charts/alignment/matrix-cell';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import { SelectField } from '../../ui/fields';
import type { FocusControl } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import { useBounded, useSetting } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { Panel } from '../../ui/panel';
import { Player } from '../../ui/player';
import { Scroller } from '../../ui/scroller';
import { includes } from './link-text';

interface Props extends Record<Direction, Link[]> {
  pair: SentencePair;
  /** The links that a person would draw. */
  wanted: Link[];
  glosses: Glosses;
  control: FocusControl;
  showsMethod: boolean;
}

function explain({ link, phase, neighbour }: SymmetrizationStep, pair: SentencePair): string {
  const text = messages.align.kinds;
  const name = ([source, target]: Link): string =>
    text.link(pair.sourceWords[source], pair.targetWords[target]);
  if (neighbour) return text.grown(name(link), name(neighbour));
  return text[phase === 'union' ? 'union' : 'final'](name(link));
}

export function SymmetrizationPanel({
  pair,
  wanted,
  forward,
  reverse,
  glosses,
  control,
  showsMethod,
}: Props): ReactNode {
  const { kinds: text, methods } = messages.align;
  const [method, setMethod] = useSetting(alignLink, 'join', 'replace');
  const steps = symmetrizationSteps(forward, reverse, method);
  const shared = steps.filter(({ phase }) => phase === 'intersect').length;
  const added = steps.length - shared;
  const [step, setStep] = useBounded(alignLink, 'step', added, 0, added);
  const taken = steps.slice(0, shared + step).map(({ link }) => link);
  const { both, onlyFirst } = compareLinks(taken, wanted);

  const cellAt = (source: number, target: number): CellContent => {
    const [isForward, isReverse, isTaken] = [forward, reverse, taken].map((links) =>
      includes(links, [source, target]),
    );
    if (!isForward && !isReverse) return {};
    const proposer = isForward && isReverse ? 'both' : isForward ? 'forward' : 'reverse';
    return {
      label: text.proposals[proposer],
      frame: isTaken ? 'sure' : undefined,
      weight: isTaken ? 0.5 : undefined,
    };
  };

  return (
    <Panel id="symmetrization" title={text.grow}>
      <p className="note">{text.joining(methods[method])}</p>
      {showsMethod && (
        <SelectField
          label={text.symmetrization}
          value={method}
          options={Object.fromEntries(SYMMETRIZATIONS.map((each) => [each, methods[each]]))}
          onChange={(join) => setMethod(join as typeof method)}
        />
      )}
      <Player
        main
        label={text.player}
        count={added + 1}
        step={step}
        onStep={setStep}
        caption={text.step(step, added)}
        stepMs={1400}
      />
      <Scroller label={text.symmetrization}>
        {(width) => <LinkMatrix rowHeight={40} {...{ pair, cellAt, glosses, control, width }} />}
      </Scroller>
      <div className="legend">
        <MarkKey mark="sure" label={text.taken} />
        <span>{text.proposedKey}</span>
      </div>
      <p data-caption="symmetrization">
        {step === 0 ? text.intersect(shared) : explain(steps[shared + step - 1], pair)}{' '}
        <b>{text.result(both.length, wanted.length, onlyFirst.length)}</b>
      </p>
    </Panel>
  );
}
