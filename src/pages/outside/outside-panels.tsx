/** The Heads page's figures for one sentence of a file, and its comparison with IBM links. */
import { useMemo, type ReactNode } from 'react';
import { suggestFocus } from '../../charts/attention-caption';
import { messages } from '../../messages';
import { headWithin, sharesOf, type Head, type Shown } from '../../neural/transformer/heads';
import type { AttentionMap } from '../../neural/translation';
import { kindWithin, outsideMap } from '../../outside/sentence';
import type { AlignerHandle } from '../../services/align/aligners';
import { useFocus } from '../../state/focus';
import { useWordGlosses } from '../../state/glosses';
import { headChanges, useHeadChoice } from '../../state/heads';
import { useLinked, useSetting } from '../../state/link';
import { outsideLink } from '../../state/links/outside';
import { guessLanguage } from '../../state/sentence-language';
import { wordsOf } from '../../text/word-spans';
import { GridPanel } from '../heads/grid-panel';
import { describeHead, HeadPanel } from '../heads/head-panel';
import { RankingPanel } from '../heads/ranking-panel';
import { HeadSelect } from '../shared/head-select';
import { AgainstPanel } from './against-panel';
import type { InView } from './use-outside';

/** More heads than this in a layer need more than half of the page. */
const FEW_HEADS = 8;
/** The word that is pinned at first is among these, so that it is in view. */
const FIRST_ROWS = 12;

interface Props extends InView {
  aligners: Map<string, AlignerHandle>;
  retry(): void;
}

export function OutsidePanels({ study, index, sentence, aligners, retry }: Props): ReactNode {
  const text = messages.outside;
  const { survey } = study;
  const kind = kindWithin(sentence, useLinked(outsideLink, 'kind'));
  const [view, onView] = useSetting(outsideLink, 'view', 'replace');
  const layers = sentence.attention[kind];
  const heads = layers[0].length;
  const isSingle = layers.length * heads === 1;
  const choice = useHeadChoice();
  const isLinked = survey.layers.length > 0;
  const isOpen = choice.layer === undefined && choice.head === undefined && !(kind === 'cross' && isLinked);
  const shape = { encoderLayers: layers.length, decoderLayers: layers.length, heads };
  const head = isOpen
    ? study.liveliest.find((each) => each.kind === kind)!
    : headWithin(shape, kind, choice, survey);
  const isMean = heads > 1 && choice.layer === head.layer && choice.head === undefined;
  const selected: Shown = isMean ? { kind, layer: head.layer } : head;

  const mapAt = (shown: Shown): AttentionMap => outsideMap(sentence, shown);
  const map = mapAt(selected);
  const control = useFocus(
    suggestFocus({
      ...map,
      target: map.target.slice(0, FIRST_ROWS),
      weights: map.weights.slice(0, FIRST_ROWS),
    }),
  );
  const words = useMemo(() => wordsOf(sentence.source).map((word) => word.text.toLowerCase()), [sentence]);
  const glosses = useWordGlosses(
    words,
    undefined,
    undefined,
    guessLanguage(sentence.texts.source) === 'fr-en',
  );
  const select = (picked: Head): void => outsideLink.change(headChanges(picked), 'replace');

  const large = (
    <HeadPanel
      title={text.matrixTitle}
      {...{ map, glosses, control, view, onView }}
      caption={!isSingle && !isMean && describeHead(survey, head)}
      controls={
        !isSingle && (
          <HeadSelect layers={layers.length} heads={heads} choice={selected} single={heads === 1} />
        )
      }
    >
      {sentence.note && (
        <p className="note">
          <bdi>{sentence.note}</bdi>
        </p>
      )}
    </HeadPanel>
  );
  const against = kind === 'cross' && (
    <AgainstPanel
      {...{ study, index, map, glosses, control, aligners, retry }}
      overall={isMean ? survey.layers[head.layer] : sharesOf(survey, head)?.link}
    />
  );
  if (isSingle)
    return (
      <div className={against ? 'heads-panels' : undefined}>
        {large}
        {against}
      </div>
    );
  return (
    <>
      <div className={`heads-panels outside-heads${heads > FEW_HEADS ? ' many' : ''}`}>
        <GridPanel
          {...{ kind, layers, mapAt, selected, select }}
          survey={survey.heads.some((each) => each.kind === kind) ? survey : undefined}
          method={`${text.method(survey.sentences)} ${kind === 'cross' && !isLinked ? text.linksUnmeasured : ''}`}
        />
        {large}
      </div>
      {against && (
        <div className={isLinked ? 'heads-panels uneven' : undefined}>
          {isLinked && (
            <RankingPanel {...{ survey, selected, select }}>
              {text.links.ranking(survey.sentences)}
            </RankingPanel>
          )}
          {against}
        </div>
      )}
    </>
  );
}
