import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { symbolOf } from '../../charts/rules/trees';
import { tagWindow, WINDOW, type TagStep } from '../../statistical/hiero/tags';
import type { FigureTable } from '../../ui/figure-numbers';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { ruleToText, Side, TagLegend, TagMark } from './rule-text';

interface Props {
  steps: TagStep[];
  words: string[];
  step: number;
  onStep(step: number): void;
}

export function writeState({ state }: TagStep, words: readonly string[]): string {
  return state.map((part) => (typeof part === 'number' ? words[part] : symbolOf(part))).join(' ');
}

/** A row for each rule applied so far: its tags, or why it has none. */
export function TagPanel({ steps, words, step, onStep }: Props): ReactNode {
  const text = messages.rules.derive;
  const emitting = steps.filter(({ tags }) => tags);
  const { first, mask } = tagWindow(
    emitting.map(({ tags }) => tags!),
    words.length,
  );
  const slotOf = (each: TagStep): number | undefined => {
    const slot = emitting.indexOf(each) - first;
    return each.tags && slot >= 0 && slot < WINDOW ? slot + 1 : undefined;
  };
  const numbers = (): FigureTable => ({
    columns: [
      text.columns.step,
      text.columns.rule,
      text.columns.state,
      text.columns.tags,
      text.columns.window,
    ],
    rows: steps.map((each, index) => [
      index + 1,
      ruleToText(each.rule),
      writeState(each, words),
      each.tags?.join(' ') ?? text.silences[each.silence!],
      slotOf(each),
    ]),
  });
  return (
    <Panel id="tag-rows" title={text.tagsTitle} numbers={numbers}>
      <TagLegend lead={text.tagsNote} />
      <Scroller label={text.columns.tags} className="tag-scroller">
        <table className="tag-table" data-testid="tag-rows">
          <thead>
            <tr>
              <th scope="col">{text.columns.rule}</th>
              {words.map((word, at) => (
                <th key={at} scope="col" className="source">
                  {word}
                </th>
              ))}
              <th scope="col">{text.columns.window}</th>
            </tr>
          </thead>
          <tbody>
            {steps.map((each, index) => (
              <tr
                key={index}
                data-reached={index <= step}
                aria-current={index === step || undefined}
                data-window={slotOf(each)}
              >
                <th scope="row">
                  <button className="quiet" onClick={() => onStep(index)}>
                    <span className="note">{index + 1}</span>
                    {each.rule.kind === 'glue' ? (
                      ruleToText(each.rule)
                    ) : (
                      <Side symbols={each.rule.source} role="source" />
                    )}
                  </button>
                </th>
                {each.tags?.map((tag, at) => (
                  <td key={at}>
                    <TagMark tag={tag} />
                  </td>
                )) ?? (
                  <td colSpan={words.length} className="silence">
                    {text.silences[each.silence!]}
                  </td>
                )}
                <td className="slot">{slotOf(each)}</td>
              </tr>
            ))}
            {mask.map(
              (isReal, slot) =>
                !isReal && (
                  <tr
                    key={`padding ${slot}`}
                    className="padding"
                    data-reached={step >= steps.length}
                    data-window={slot + 1}
                  >
                    <th scope="row">{text.padding}</th>
                    {words.map((_, at) => (
                      <td key={at}>
                        <TagMark tag="O" />
                      </td>
                    ))}
                    <td className="slot">{slot + 1}</td>
                  </tr>
                ),
            )}
          </tbody>
        </table>
      </Scroller>
      <p className="note">{text.windowNote}</p>
    </Panel>
  );
}
