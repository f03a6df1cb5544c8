import { useId, type ReactNode } from 'react';
import { AttentionFigure } from '../../charts/attention-figure';
import { translationNumbers } from '../../charts/numbers';
import { glossLabel, tokenLabel } from '../../charts/token-layout';
import { messages } from '../../messages';
import { isHeadTrace } from '../../neural/inspect/decoder-trace';
import { changesAnything, UNCHANGED, type WhatIf } from '../../neural/inspect/what-if';
import { hasAttention } from '../../neural/settings';
import type { AttentionMap } from '../../neural/translation';
import { attentionLink, TEMPERATURES } from '../../state/links/attention';
import { CheckField } from '../../ui/fields';
import { Numbers, SideOfFigure } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Folded, useMore } from '../shared/use-more';
import type { Inspection } from './inspection';
import { TextForm } from './text-form';
import { whatIfChanges } from './what-if-link';

export function UndoButton({ whatIf }: { whatIf: WhatIf }): ReactNode {
  return (
    <button
      disabled={!changesAnything(whatIf)}
      onClick={() => attentionLink.change(whatIfChanges(UNCHANGED))}
    >
      {messages.attention.whatIf.undo}
    </button>
  );
}

/** The slider is logarithmic, so that halving and doubling are equal moves from 1. */
function TemperatureSlider({ whatIf, change }: Inspection): ReactNode {
  const id = useId();
  return (
    <div className="field" data-control="temperature">
      <label htmlFor={id}>{messages.attention.whatIf.temperature}</label>
      <div className="temperature">
        <input
          id={id}
          type="range"
          min={Math.log10(TEMPERATURES.least)}
          max={Math.log10(TEMPERATURES.most)}
          step={0.1}
          value={Math.log10(whatIf.temperature)}
          aria-valuetext={String(whatIf.temperature)}
          onChange={({ target }) =>
            change({ ...whatIf, temperature: Number((10 ** target.valueAsNumber).toPrecision(2)) }, 'replace')
          }
        />
        <span>{whatIf.temperature}</span>
      </div>
    </div>
  );
}

function MaskButtons({ trace: { source }, glosses, whatIf, change }: Inspection): ReactNode {
  const text = messages.attention.whatIf;
  const { masked } = whatIf;
  const toggle = (at: number): void =>
    change({
      ...whatIf,
      masked: masked.includes(at) ? masked.filter((other) => other !== at) : [...masked, at],
    });
  return (
    <div className="field" role="group" aria-label={text.mask} data-control="mask">
      <span>{text.mask}</span>
      <div className="word-buttons masks">
        {source.map(({ word, unknown }, at) => (
          <button
            key={at}
            aria-label={text.maskWord(tokenLabel(source, at), at + 1)}
            aria-pressed={masked.includes(at)}
            onClick={() => toggle(at)}
          >
            <bdi className="source">{tokenLabel(source, at)}</bdi>
            <span className="note">{glossLabel(unknown, glosses[word])}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

/** The controls that are not in the diagram, and the translation before and after. */
export function WhatIfView(inspection: Inspection): ReactNode {
  const text = messages.attention.whatIf;
  const { sentence, trace, own, whatIf, change, glosses, control } = inspection;
  const more = useMore(attentionLink, 'temperature');
  const isScaled = isHeadTrace(trace) && trace.architecture.variant?.scalesScores !== false;
  const attends = hasAttention(trace.architecture);
  const unknown = trace.target
    .filter((token, step) => token.unknown && trace.steps[step].forced)
    .map((token) => token.text);
  const outcome = (name: 'before' | 'after', map?: AttentionMap & { text: string }): ReactNode => (
    <div className="stack" data-outcome={name}>
      <h3>{text[name]}</h3>
      {map ? (
        <p className="target outcome">{map.text || text.nothingWritten}</p>
      ) : (
        <p className="note">{text.nothingYet}</p>
      )}
      {map && (
        <SideOfFigure value={text[name]}>
          {attends && <AttentionFigure {...{ map, glosses, control }} rowHeight={32} />}
          <Numbers of={() => translationNumbers(sentence, map.text)} />
        </SideOfFigure>
      )}
    </div>
  );
  return (
    <Panel id="what-if" title={text.title} controls={<UndoButton whatIf={whatIf} />}>
      <p className="note">
        {attends ? text.hint : text.hintNoAttention} {isHeadTrace(trace) && messages.heads.step.whatIfHint}{' '}
        {isScaled && messages.heads.step.unscaledHint}
      </p>
      <div className="toolbar">
        <TextForm
          label={text.prefix}
          action={text.applyPrefix}
          value={whatIf.prefix}
          onSubmit={(prefix) => change({ ...whatIf, prefix, chosen: [] })}
        />
        {isScaled && (
          <CheckField
            label={messages.heads.step.unscaled}
            value={Boolean(whatIf.unscaled)}
            onChange={(unscaled) => change({ ...whatIf, unscaled })}
          />
        )}
        {attends && (
          <>
            <MaskButtons {...inspection} />
            {more.button}
            <Folded shown={more.shows('temperature')}>
              <TemperatureSlider {...inspection} />
            </Folded>
          </>
        )}
      </div>
      <Notice>{unknown.length > 0 && text.unknownWords(unknown)}</Notice>
      <div className="columns">
        {outcome('before', own)}
        {outcome('after', changesAnything(trace.whatIf) ? trace : undefined)}
      </div>
    </Panel>
  );
}
