import { useMemo, type ReactNode } from 'react';
import { glossLabel } from '../../charts/token-layout';
import { messages } from '../../messages';
import { writeSide } from '../../statistical/hiero/derivation';
import { exampleGlosses } from '../../statistical/hiero/examples';
import type { WrittenRule } from '../../statistical/hiero/rule-search';
import { Segmented } from '../../ui/fields';
import { useWordGlosses } from '../../state/glosses';
import { useSetting } from '../../state/link';
import { rulesLink } from '../../state/links/rules';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { Stats } from '../../ui/stats';
import { useResult } from '../../state/job';
import { useMore } from '../shared/use-more';
import { GrammarFrame } from './grammar-frame';
import { Side } from './rule-text';
import { askGrammar } from './rules-worker';
import { useGrammar, type Grammar } from './use-grammar';

const NO_RULES: WrittenRule[] = [];
/** The last columns, which stand behind More. */
const SPECIALIST_COLUMNS = 3;

function columnNames(): string[] {
  const { source, target, pairs, probabilities } = messages.rules.search;
  return [source, target, pairs, ...probabilities];
}

function RuleTable({
  rules,
  grammar,
  isWhole,
}: {
  rules: WrittenRule[];
  grammar: Grammar;
  isWhole: boolean;
}): ReactNode {
  const hidden = isWhole ? undefined : -SPECIALIST_COLUMNS;
  const words = useMemo(
    () => [...new Set(rules.flatMap(({ source }) => source.filter((symbol) => typeof symbol === 'string')))],
    [rules],
  );
  const glosses = useWordGlosses(
    words,
    grammar.generator,
    grammar.choice === 'paper' ? exampleGlosses : undefined,
    grammar.isFrench,
  );
  const gloss = ({ source }: WrittenRule): string =>
    source
      .map((symbol) => glossLabel(false, glosses[words.indexOf(symbol as string)]))
      .filter(Boolean)
      .join(' · ');
  return (
    <table className="rule-table" data-testid="found-rules">
      <thead>
        <tr>
          {columnNames()
            .slice(0, hidden)
            .map((name, at) => (
              <th key={name} scope="col" className={at > 1 ? 'number' : undefined}>
                {name}
              </th>
            ))}
        </tr>
      </thead>
      <tbody>
        {rules.map((rule, index) => (
          <tr key={index}>
            <td>
              <Side symbols={rule.source} role="source" /> <span className="note">{gloss(rule)}</span>
            </td>
            <td>
              <Side symbols={rule.target} role="target" />
            </td>
            <td className="number">{messages.rules.count(rule.count)}</td>
            {rule.probabilities.slice(0, hidden).map((probability, at) => (
              <td key={at} className="number">
                {messages.rules.probability(probability)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function FoundRules({ grammar, query }: { grammar: Grammar; query: string }): ReactNode {
  const { search: text, count, number } = messages.rules;
  const { chosen, opening, credit } = grammar;
  const [kind, setKind] = useSetting(rulesLink, 'kind');
  const {
    latest: found,
    error,
    pending,
  } = useResult(
    useMemo(
      () => () => askGrammar(chosen, (api, ...held) => api.search(...held, query, kind)),
      [chosen, query, kind],
    ),
  );
  const more = useMore(rulesLink);
  const rules = found?.rules ?? NO_RULES;
  const { training, rules: kept } = opening.value!;
  const facts = [
    { id: 'pairs', label: text.trainedOn, value: count(training.pairs) },
    { id: 'extracted', label: text.extracted, value: count(training.extracted) },
    { id: 'kept', label: text.kept, value: count(kept) },
    ...(training.tuning.length > 0
      ? [
          {
            id: 'bleu',
            label: text.tuning,
            value: `${number(training.tuning[0])} → ${number(Math.max(...training.tuning))}`,
          },
        ]
      : []),
  ];
  return (
    <Panel
      id="grammar"
      title={text.title}
      controls={
        <>
          <Segmented label={text.kind} value={kind} options={text.kinds} onChange={setKind} />
          {more.button}
        </>
      }
      numbers={async () => {
        const all = await askGrammar(chosen, (api, ...held) => api.search(...held, query, kind, Infinity));
        return {
          columns: columnNames(),
          rows: all.rules.map(({ source, target, count, probabilities }) => [
            ...[writeSide(source), writeSide(target), count],
            ...probabilities,
          ]),
        };
      }}
    >
      {grammar.choice !== 'paper' && <Stats items={facts} />}
      <Notice error>{error}</Notice>
      <div className="stack" aria-busy={pending}>
        <p role="status" data-testid="found-count">
          {found && text.found(found.total, rules.length)}
        </p>
        <p className="note">
          {text.key} {more.isOpen && text.lexicalKey}
        </p>
        {rules.length > 0 && (
          <Scroller label={text.title} className="found-rules">
            <RuleTable {...{ rules, grammar }} isWhole={more.isOpen} />
          </Scroller>
        )}
      </div>
      <p className="note">
        {grammar.choice === 'paper' ? text.paperNote : text.note} {credit}
      </p>
    </Panel>
  );
}

export function SearchView(): ReactNode {
  const text = messages.rules.search;
  const grammar = useGrammar(false);
  const [query, setQuery] = useSetting(rulesLink, 'find', 'replace');
  const input = (
    <input
      type="search"
      className="rule-query"
      data-testid="rule-query"
      aria-label={text.label}
      placeholder={text.placeholder}
      maxLength={200}
      value={query}
      onChange={({ target }) => setQuery(target.value)}
    />
  );
  return (
    <GrammarFrame grammar={grammar} controls={input}>
      <FoundRules key={grammar.chosen.handle.id} {...{ grammar, query }} />
    </GrammarFrame>
  );
}
