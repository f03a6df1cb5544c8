import { useMemo, type ReactNode } from 'react';
import { messages } from '../../messages';
import type { RuleSymbol } from '../../statistical/hiero/derivation';
import {
  consistentPhrases,
  cutSide,
  flipGap,
  forEachRule,
  type Box,
  type LinkedPair,
} from '../../statistical/hiero/extract';
import { CUT_FAULTS, type Verdict } from '../../statistical/hiero/judge';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { writeBoxes } from './cut-link';
import { RuleText, ruleToText } from './rule-text';

const MOST_LISTED = 200;

interface Props {
  pair: LinkedPair<string>;
  /** The phrase, then its gaps in source order. */
  cut: Box[];
  onCut(cut: Box[]): void;
}

function ruleOf(
  pair: LinkedPair<string>,
  [phrase, ...gaps]: readonly Box[],
): Record<'source' | 'target', RuleSymbol[]> {
  const side = (name: 'source' | 'target'): RuleSymbol[] =>
    cutSide(pair[name], phrase, gaps, name).map((symbol) =>
      typeof symbol === 'string' ? symbol : flipGap(symbol),
    );
  return { source: side('source'), target: side('target') };
}

/** Whether the box is a phrase, and the rule that it makes. */
export function CutVerdict({ pair, cut, verdict }: Omit<Props, 'onCut'> & { verdict?: Verdict }): ReactNode {
  const text = messages.rules.cut;
  const fault = verdict?.fault;
  const isPhrase = !fault || CUT_FAULTS.indexOf(fault) > CUT_FAULTS.indexOf('too-long');
  const leaks =
    verdict?.leaks.map(([source, target]) => `${pair.source[source]}–${pair.target[target]}`) ?? [];
  return (
    <div className="stack verdict" role="status" data-testid="verdict" data-fault={fault ?? undefined}>
      {!verdict ? (
        <p>{text.hints.phrase}</p>
      ) : (
        <>
          <p className={isPhrase ? 'kept' : 'warning'}>
            <b>{isPhrase ? text.isPhrase : text.notPhrase}</b>{' '}
            {isPhrase ? text.consistent : text.faults[fault](leaks)}
          </p>
          {fault && isPhrase && (
            <p className="warning">
              <b>{text.notRule}</b> {text.faults[fault](leaks)}
            </p>
          )}
          {!fault && (
            <p className="rule-line" data-testid="cut-rule">
              <RuleText rule={ruleOf(pair, cut)} />
            </p>
          )}
          {!fault && (
            <p className="note">
              {text.ruleKey} {cut.length > 1 && text.gapKey}
            </p>
          )}
        </>
      )}
    </div>
  );
}

/** All the phrases of the pair, and all the rules of the chosen one. */
export function CutList({ pair, cut, onCut }: Props): ReactNode {
  const text = messages.rules.cut;
  const { phrases, rules } = useMemo(() => {
    const rules: Box[][] = [];
    forEachRule(pair, (phrase, gaps) => rules.push([phrase, ...gaps]));
    return { phrases: consistentPhrases(pair).map((phrase) => [phrase]), rules };
  }, [pair]);
  const phrase = writeBoxes(cut.slice(0, 1));
  const own = rules.filter((rule) => writeBoxes(rule.slice(0, 1)) === phrase);
  const list = (id: string, heading: string, cuts: Box[][], current: string): ReactNode => (
    <div className="stack" data-testid={id}>
      <h3>{heading}</h3>
      <Scroller label={heading} className="cut-list">
        {cuts.slice(0, MOST_LISTED).map((each) => (
          <button
            key={writeBoxes(each)}
            className="menu-item"
            aria-current={writeBoxes(each) === current || undefined}
            onClick={() => onCut(each)}
          >
            <RuleText rule={ruleOf(pair, each)} bare />
          </button>
        ))}
        {cuts.length > MOST_LISTED && <p className="note">{text.more(cuts.length - MOST_LISTED)}</p>}
      </Scroller>
    </div>
  );
  return (
    <Panel
      id="pair-rules"
      title={text.listTitle}
      numbers={() => [
        {
          title: text.rules,
          columns: [messages.rules.derive.columns.rule],
          rows: rules.map((rule) => [ruleToText(ruleOf(pair, rule))]),
        },
        {
          title: text.phrases,
          columns: [messages.figures.columns.source, messages.figures.columns.target],
          rows: phrases.map((phrase) => Object.values(ruleOf(pair, phrase)).map((words) => words.join(' '))),
        },
      ]}
    >
      <p className="note" data-testid="cut-counts">
        {text.counts(phrases.length, rules.length)}
      </p>
      <div className="cut-lists">
        {list('pair-phrases', text.phrases, phrases, phrase)}
        {list('phrase-rules', text.rulesOfPhrase(own.length), own, writeBoxes(cut))}
      </div>
    </Panel>
  );
}
