import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { DerivationTrees } from '../../charts/rules/derivation-trees';
import { linkedTrees, writeTree } from '../../charts/rules/trees';
import { messages } from '../../messages';
import { targetWords, type Derivation } from '../../statistical/hiero/derivation';
import { exampleGlosses } from '../../statistical/hiero/examples';
import { replay, type TagStep } from '../../statistical/hiero/tags';
import type { FigureTable } from '../../ui/figure-numbers';
import { useWordGlosses } from '../../state/glosses';
import { useBounded, useLinked } from '../../state/link';
import { rulesLink } from '../../state/links/rules';
import { useInHall } from '../../state/view';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Player } from '../../ui/player';
import { Scroller } from '../../ui/scroller';
import { zoomOf } from '../../ui/zoom';
import { SentenceBox } from '../shared/sentence-form';
import { useResult } from '../../state/job';
import type { Derived } from '../../services/rules/views';
import { GrammarFrame, GrammarNotice } from './grammar-frame';
import { NBestPanel } from './n-best-panel';
import { RestoredPanel } from './restored-panel';
import { RuleText } from './rule-text';
import { askGrammar } from './rules-worker';
import { TagPanel, writeState } from './tag-panel';
import { pinGrammar, useGrammar, type Grammar } from './use-grammar';

function StepCaption({
  step,
  derived,
  isGiven,
}: {
  step: TagStep;
  derived: Derived;
  isGiven: boolean;
}): ReactNode {
  const text = messages.rules.derive;
  const { rule, silence } = step;
  const learned = isGiven ? undefined : derived.rules.get(rule.index ?? -1);
  return (
    <>
      <p className="rule-line">
        <RuleText rule={rule} />{' '}
        <span className="note">
          {rule.kind === 'unknown'
            ? text.passes
            : learned && text.learned(learned.probabilities[0], learned.count)}
        </span>
      </p>
      <p className="note">
        {text.state} <bdi className="source">{writeState(step, derived.words)}</bdi> ·{' '}
        {silence ? text.reasons[silence] : text.emits}
      </p>
    </>
  );
}

interface ReplayProps {
  grammar: Grammar;
  derived: Derived;
  derivation: Derivation;
  translation: string;
}

function Replay({ grammar, derived, derivation, translation }: ReplayProps): ReactNode {
  const text = messages.rules.derive;
  const { words } = derived;
  const steps = useMemo(() => replay(derivation, words.length), [derivation, words]);
  const [step, onStep] = useBounded(rulesLink, 'step', steps.length, 0, steps.length);
  const body = useMemo(() => words.slice(0, derivation.end), [words, derivation]);
  const lowered = useMemo(() => body.map((word) => word.toLowerCase()), [body]);
  const glosses = useWordGlosses(
    lowered,
    grammar.generator,
    grammar.choice === 'paper' ? exampleGlosses : undefined,
    grammar.isFrench,
  );
  const numbers = (): FigureTable => {
    const { source, target } = linkedTrees(derivation, Infinity);
    return {
      columns: [text.columns.tree, text.columns.brackets],
      rows: [
        [messages.figures.columns.source, writeTree(source, words)],
        [messages.figures.columns.target, writeTree(target, targetWords(derivation))],
      ],
    };
  };
  const columns = useRef<HTMLDivElement>(null);
  // A figure wider than its place follows the current rule sideways. The page itself stays where it is.
  useEffect(() => {
    const scroller = columns.current!.querySelector<HTMLElement>('.trees-scroller');
    const node = scroller?.querySelector(`[data-step="${step}"]`)?.getBoundingClientRect();
    if (!scroller || !node) return;
    const { left, width } = scroller.getBoundingClientRect();
    scroller.scrollBy({ left: (node.left - left - width / 2) / zoomOf(scroller) });
  }, [step]);
  const compact = useInHall('derivation');
  const glue = steps.filter(({ rule }) => rule.kind === 'glue');
  const withGaps = steps.filter(({ rule }) => rule.kind === 'rule' && rule.children.length > 0);
  return (
    <>
      <div className="derive-columns" ref={columns}>
        <Panel
          id="derivation"
          className="derivation-panel"
          title={text.treesTitle}
          numbers={numbers}
          controls={
            <Player
              main
              label={text.player}
              count={steps.length + 1}
              {...{ step, onStep }}
              stepMs={1400}
              caption={step < steps.length ? text.stepOf(step + 1, steps.length) : text.done}
            />
          }
        >
          <div className="step-caption" data-testid="step-caption">
            {step < steps.length ? (
              <StepCaption step={steps[step]} derived={derived} isGiven={grammar.choice === 'paper'} />
            ) : (
              <>
                <p className="rule-line target" dir="auto" data-testid="hiero-translation">
                  {translation}
                </p>
                <p className="note">{text.summary(steps.length, glue.length, withGaps.length)}</p>
              </>
            )}
          </div>
          <Scroller label={text.trees} className="trees-scroller">
            {(width) => <DerivationTrees {...{ derivation, words, glosses, step, width, compact, onStep }} />}
          </Scroller>
          <p className="note desk-only">{text.treesNote}</p>
        </Panel>
        <TagPanel {...{ steps, words, step, onStep }} />
      </div>
      <RestoredPanel derivation={derivation} words={body} glosses={glosses} />
    </>
  );
}

function Derivations({ grammar, sentence }: { grammar: Grammar; sentence: string }): ReactNode {
  const { chosen, opening } = grammar;
  const {
    latest: derived,
    error,
    pending,
  } = useResult(
    useMemo(
      () => () => askGrammar(chosen, (api, ...held) => api.derive(...held, sentence)),
      [chosen, sentence],
    ),
  );
  const [rank] = useBounded(rulesLink, 'rank', 0, 0, (derived?.translations.length ?? 1) - 1);
  if (error) return <Notice error>{error}</Notice>;
  if (!derived) return <div className="panel rules-waiting" />;
  const { derivation, text } = derived.translations[rank];
  if (!derivation) return <Notice>{messages.rules.derive.noWords}</Notice>;
  return (
    <div className="stack" aria-busy={pending}>
      {!pending && (
        <GrammarNotice sentence={sentence} reader={grammar.reader!} otherLanguage={derived.otherLanguage} />
      )}
      <Replay {...{ grammar, derived, derivation }} translation={text} />
      <NBestPanel
        translations={derived.translations}
        weights={opening.value!.weights}
        rank={rank}
        onRank={(next) => rulesLink.change({ rank: next })}
      />
    </div>
  );
}

export function DeriveView(): ReactNode {
  const grammar = useGrammar(true);
  const { examples } = grammar;
  const sentence = useLinked(rulesLink, 'sentence') ?? examples.at(0)?.source;
  // The grammar stays for the next sentence, but for the paper's, which fits only one unless the link asks for it.
  const keepGrammar = (): void => void (grammar.choice !== 'paper' && pinGrammar(grammar.choice));
  return (
    <GrammarFrame
      {...{ grammar, sentence }}
      controls={
        <SentenceBox
          sentence={sentence}
          examples={examples.length > 1 ? examples : []}
          beforeSubmit={keepGrammar}
        />
      }
    >
      <Derivations key={grammar.chosen.handle.id} grammar={grammar} sentence={sentence ?? ''} />
    </GrammarFrame>
  );
}
