import { useCallback, type ReactNode } from 'react';
import { LINK_METHODS } from '../../alignment/aligner';
import { ATTENTION_STEPS, attentionLinks } from '../../alignment/attention-links';
import { compareLinks } from '../../alignment/links';
import { AlignmentLinks, judgedLinks, LinkLegend } from '../../charts/alignment/alignment-links';
import { describeUnseen } from '../../charts/alignment/link-caption';
import { LinkMatrix } from '../../charts/alignment/link-matrix';
import { MarkKey, type CellContent } from '../../charts/alignment/matrix-cell';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import { judgeLinks, scoreLinks, type ReferenceLinks } from '../../metrics/aer';
import { SelectField } from '../../ui/fields';
import { useFocus, type FocusControl } from '../../state/focus';
import { useInference, type Inference } from '../../state/inference';
import { useChoice } from '../../state/link';
import { ModelNote } from '../shared/model-note';
import { useModel, useModelSummary } from '../../state/models';
import { Numbers, SideOfFigure } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { useAligners } from './align-worker';
import type { Bench } from './bench';
import { CorpusScores } from './corpus-scores';
import { hasLinks, useGold } from './gold';
import { LinkFiles } from './link-files';
import { includes, NO_LINKS, without } from './link-text';
import { MethodSelect } from './method-select';
import { Provenance } from './provenance';

/** No link, then a sure one, then a possible one. */
function cycle({ sure, possible }: ReferenceLinks, link: Link): ReferenceLinks {
  if (includes(sure, link)) return { sure: without(sure, link), possible: [...possible, link] };
  return includes(possible, link)
    ? { sure, possible: without(possible, link) }
    : { sure: [...sure, link], possible };
}

interface SystemProps extends Pick<Bench, 'pair' | 'glosses'> {
  system: 'ibm' | 'attention';
  links?: Link[];
  /** The other system's links, which take the place of gold links while there are none. */
  rival?: Link[];
  gold: ReferenceLinks;
  control: FocusControl;
  children: ReactNode;
}

function SystemLinks({
  system,
  links,
  rival = links,
  gold,
  pair,
  glosses,
  control,
  children,
}: SystemProps): ReactNode {
  const text = messages.align.against;
  const { both, onlyFirst } = compareLinks(links ?? [], rival ?? []);
  const judged = links && hasLinks(gold) ? judgeLinks(links, gold) : undefined;
  const counts =
    judged &&
    ([
      judged.sure.length + judged.possible.length,
      judged.wrong.length,
      judged.missed.length,
      scoreLinks([links!], [gold]).aer,
    ] as const);
  const verdict = counts ? text.verdict(...counts) : text.difference(both.length, onlyFirst.length);
  const { columns } = messages.figures;
  return (
    <figure className="stack system" data-system={system} aria-busy={!links}>
      <figcaption className="row">
        <h3>{text[system]}</h3>
        <span data-verdict>{links && verdict}</span>
        <div className="push">{children}</div>
      </figcaption>
      <SideOfFigure value={text[system]}>
        <Scroller label={text[system]}>
          {(width) => (
            <AlignmentLinks
              links={judgedLinks(judged ?? { sure: both, wrong: onlyFirst })}
              {...{ pair, glosses, control, width }}
            />
          )}
        </Scroller>
        {counts && <Numbers of={() => ({ title: columns.score, columns: text.counts, rows: [counts] })} />}
      </SideOfFigure>
    </figure>
  );
}

export function AgainstView(bench: Bench): ReactNode {
  const { against: text, charts, files } = messages.align;
  const { handle, pair, glosses } = bench;
  const { model } = useModel();
  const { value: network, error: modelError } = useModelSummary(model);
  const attends = network?.shape.attention !== 'none';
  const [method] = useChoice('method', LINK_METHODS);
  const [step, setStep] = useChoice('read', ATTENTION_STEPS);
  const control = useFocus();
  const gold = useGold(bench);
  const { current } = gold;
  const ibm = useAligners(useCallback((api) => api.align(handle, pair, method), [handle, pair, method]));
  const attend = useCallback((api: Inference) => api.attendByWord(model, pair), [model, pair]);
  const { value: attention, error } = useInference(network && attends ? attend : undefined);
  const [ibmLinks, peaks] = [ibm.value?.links, attention && attentionLinks(attention[step])];

  const cellAt = (source: number, target: number): CellContent => ({
    weight: attention?.[step].weights[target]?.[source],
    frame: (['sure', 'possible'] as const).find((kind) => includes(current[kind], [source, target])),
    dot: ibmLinks && includes(ibmLinks, [source, target]),
    peak: peaks && includes(peaks, [source, target]),
  });
  const figure = { pair, glosses, control };
  const { sure, possible, wrong, missed } = charts.looks;

  return (
    <>
      <Notice error>{modelError ?? error ?? ibm.error ?? (gold.damaged && files.damagedLink)}</Notice>
      <div className="align-columns even">
        <div className="stack">
          <Panel id="against" title={text.title}>
            <SystemLinks system="ibm" links={ibmLinks} rival={peaks} gold={current} {...figure}>
              <MethodSelect />
            </SystemLinks>
            {attends ? (
              <SystemLinks system="attention" links={peaks} rival={ibmLinks} gold={current} {...figure}>
                <SelectField label={text.step} value={step} options={text.steps} onChange={setStep} />
              </SystemLinks>
            ) : (
              <Notice>{messages.charts.attention.none}</Notice>
            )}
            <LinkLegend looks={hasLinks(current) ? { sure, possible, wrong, missed } : text.noGoldLooks} />
            <p className="note">
              {attends && text.how[step]} {Boolean(attention?.unknown) && text.unknown(attention!.unknown)}{' '}
              {ibm.value && describeUnseen(ibm.value)}
            </p>
            {network && <Provenance {...bench} network={network} />}
          </Panel>
        </div>
        <div className="stack">
          <Panel
            id="gold"
            title={text.gold}
            controls={
              <>
                <button disabled={!hasLinks(current)} onClick={() => gold.draw(NO_LINKS)}>
                  {text.clear}
                </button>
                <button disabled={!gold.isDrawn} onClick={() => gold.draw()}>
                  {text.restore}
                </button>
              </>
            }
          >
            <p className="note">
              {text.drawHint} {!hasLinks(current) && text.noGold}
            </p>
            <Scroller label={text.gold} className="matrix">
              {(width) => (
                <LinkMatrix
                  shade="attention"
                  onPress={(link) => gold.draw(cycle(current, link))}
                  {...figure}
                  {...{ cellAt, width }}
                />
              )}
            </Scroller>
            <div className="legend">
              <MarkKey mark="sure" label={charts.gold.sure} />
              <MarkKey mark="possible" label={charts.gold.possible} />
              <MarkKey mark="dot" label={charts.chosen} />
              {attends && <MarkKey mark="peak" label={text.peakKey} />}
            </div>
          </Panel>
          <CorpusScores
            {...bench}
            pairs={gold.pairs}
            method={method}
            model={network && attends ? model : undefined}
          />
        </div>
      </div>
      <LinkFiles {...bench} gold={gold} />
      <p className="note">{network && <ModelNote summary={network} />}</p>
    </>
  );
}
