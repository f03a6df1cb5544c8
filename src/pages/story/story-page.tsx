import { useMemo, type ReactNode } from 'react';
import { sum } from '../../base/arrays';
import { glossLabel } from '../../charts/token-layout';
import { messages } from '../../messages';
import { GENERATIONS, STANDS_FOR, type Generation } from '../../services/story/generations';
import type { Told } from '../../services/story/translate';
import recorded from '../../services/systems/recorded.json' with { type: 'json' };
import { chineseExamples } from '../../state/examples';
import { addFirstAnswers } from '../../state/first-answers';
import { useWordGlosses } from '../../state/glosses';
import type { JobView } from '../../state/job';
import { useLinked } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import { headsLink } from '../../state/links/heads';
import { rulesLink } from '../../state/links/rules';
import { statisticalLink } from '../../state/links/statistical';
import { storyLink } from '../../state/links/story';
import { useTypedReference, type Reader } from '../../state/sentence';
import { shippedSystem } from '../../state/systems';
import type { FigureTable } from '../../ui/figure-numbers';
import { JobStatus } from '../../ui/job-status';
import { Notice } from '../../ui/notice';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { AddressLink } from '../../ui/page-link';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { LanguageNotice, translateAtHome } from '../shared/language-notice';
import { SentenceBox } from '../shared/sentence-form';
import { SimplifiedNotice } from '../shared/simplified-notice';
import { StageFace, StageStrip } from '../shared/stage-strip';
import firstAnswers from './first-answers.json?raw';
import './story.css';
import { useStory, type Story } from './use-story';

addFirstAnswers(firstAnswers);

/** Refused before anything is downloaded. Every stage's own page draws a sentence of this length. */
const MOST_CHARACTERS = 80;
/** The score that fills a bar. */
const FULL_BAR = 50;

const scores: Record<Generation, { bleu: number; pairs: number; parameters?: number }> = recorded.generations;
const reader: Reader = { record: shippedSystem('hiero').record, scripts: { source: 'han' } };
/** Its place comes first and its verb is not “have”, so the generations have something to differ on. */
const OPENING = chineseExamples.find(({ point }) => point === 'existence')!.source;
// Without their teaching points, which are about one neural model.
const examples = chineseExamples.map(({ source, reference }) => ({ source, reference }));

/** The Rules page converts no characters, so it is given the sentence as it was `read`. */
function addressOf(generation: Generation, sentence: string, read = sentence): string {
  const name = STANDS_FOR[generation];
  if (generation === 'dictionary' || generation === 'channel')
    return statisticalLink.to({
      system: name,
      sentence,
      stage: generation === 'channel' ? 'channel' : 'words',
    });
  if (generation === 'hiero') return rulesLink.to({ system: name, sentence: read });
  return (generation === 'transformer' ? headsLink : attentionLink).to({ model: name, sentence });
}

function outputOf({ status, value, pending }: JobView<Told>): ReactNode {
  const text = messages.story;
  if (value) return value.text || <span className="note">{text.noWords}</span>;
  if (status === 'idle') return null;
  return (
    <span className="note">{pending ? text.coming : status === 'failed' ? text.failed : text.cancelled}</span>
  );
}

function Card(props: { generation: Generation; stage: JobView<Told>; sentence: string }): ReactNode {
  const { generation, stage, sentence } = props;
  const text = messages.story;
  const { name, year, adds } = text.generations[generation];
  const { bleu, pairs, parameters } = scores[generation];
  return (
    <AddressLink
      className="stage-card button"
      data-testid={`story-${generation}`}
      data-state={stage.status}
      address={() => addressOf(generation, sentence, stage.value?.read)}
    >
      <StageFace
        number={GENERATIONS.indexOf(generation) + 1}
        name={
          <>
            {name} <span className="note">{year}</span>
          </>
        }
        output={outputOf(stage)}
        pending={stage.pending}
        score={text.bleu(bleu)}
        share={bleu / FULL_BAR}
      />
      <span className="story-adds">{adds}</span>
      <span className="story-data note">
        {text.pairs(pairs)}
        {parameters && <span>{text.parameters(parameters)}</span>}
      </span>
    </AddressLink>
  );
}

/** The sentence word by word with its glosses, once a system has cut it. */
function Source({ sentence, words }: { sentence: string; words?: string[] }): ReactNode {
  const glosses = useWordGlosses(useMemo(() => words ?? [], [words]));
  const reference =
    useTypedReference(sentence) ?? examples.find(({ source }) => source === sentence)?.reference;
  return (
    <div className="story-source">
      <p lang="zh-Hans">
        {(words ?? [sentence]).map((word, at) => (
          <span key={at}>
            <bdi className="source">{word}</bdi>
            <span className="note" lang="en">
              {glossLabel(false, glosses[at])}
            </span>
          </span>
        ))}
      </p>
      {reference && (
        <p>
          <span>
            <bdi className="target">{reference}</bdi>
            <span className="note">{messages.story.reference}</span>
          </span>
        </p>
      )}
    </div>
  );
}

function Arrivals({ stages, cancel }: Story): ReactNode {
  const done = stages.filter(({ pending }) => !pending).length;
  const megabytes = sum(Object.values(recorded.files).map(({ bytes }) => bytes)) / 1e6;
  const label = messages.story.progress(done, stages.length, megabytes);
  return <Progress label={label} done={done / stages.length} onCancel={cancel} />;
}

/** Stages that stopped for one reason are told of once, and tried again together. */
function Stopped({ stages }: Story): ReactNode {
  const stopped = stages.filter(({ status }) => status === 'failed' || status === 'cancelled');
  return [...new Set(stopped.map(({ error }) => error))].map((error) => {
    const alike = stopped.filter((stage) => stage.error === error);
    const job = { ...alike[0], start: () => alike.forEach((stage) => stage.start()) };
    return <JobStatus key={error ?? ''} job={job} label={messages.story.coming} />;
  });
}

function numbersOf(sentence: string, stages: Story['stages']): FigureTable {
  const { columns, generations } = messages.story;
  return {
    columns: [
      ...[columns.generation, columns.source, columns.translation],
      ...[messages.systems.testBleu, columns.pairs, columns.parameters, columns.signature],
    ],
    rows: GENERATIONS.map((generation, at) => {
      const { bleu, pairs, parameters = '' } = scores[generation];
      const output = stages[at].value?.text ?? '';
      return [generations[generation].name, sentence, output, bleu, pairs, parameters, recorded.signature];
    }),
  };
}

function Training(): ReactNode {
  const { training: text } = messages.story;
  const { channel, hiero, attention, transformer } = scores;
  return (
    <Panel title={text.title} className="story-training">
      <div className="story-notes">
        <p>{text.words(channel.pairs)}</p>
        <p>{text.small(attention.pairs, hiero.bleu, attention.bleu)}</p>
        <p>{text.transformer(transformer.pairs, transformer.parameters! / attention.parameters!)}</p>
      </div>
      <p className="note">
        {text.method(recorded.sentences, FULL_BAR)} <code>{recorded.signature}</code>
      </p>
      <p className="note">{messages.ui.storedName(shippedSystem('hiero').record.corpus.credit!)}</p>
    </Panel>
  );
}

export function StoryPage(): ReactNode {
  const text = messages.story;
  const sentence = useLinked(storyLink, 'sentence') ?? OPENING;
  const { length } = [...sentence.trim()];
  const isChinese = /\p{sc=Han}/u.test(sentence);
  const isTranslated = isChinese && length <= MOST_CHARACTERS;
  const story = useStory(isTranslated ? sentence : undefined);
  const told = story.stages.flatMap(({ value }) => value ?? []);
  const converted = told.find(({ read }) => read !== sentence)?.read;
  return (
    <div className="page story-page">
      <PageHeading title={text.title} intro={text.intro}>
        <ResetButton />
      </PageHeading>
      <SentenceBox lang="zh-Hans" {...{ sentence, examples }} />
      {length === 0 ? (
        <Notice>{text.blank}</Notice>
      ) : isChinese ? (
        <Notice error>{!isTranslated && text.tooLong(length, MOST_CHARACTERS)}</Notice>
      ) : (
        <LanguageNotice
          otherLanguage
          {...{ sentence, reader }}
          readerNote={text.readChinese}
          onUse={(model) => translateAtHome(model, sentence)}
        />
      )}
      <SimplifiedNotice read={converted} />
      <Panel
        id="story"
        title={text.figure}
        numbers={() => numbersOf(sentence, story.stages)}
        controls={story.stages.some(({ pending }) => pending) && <Arrivals {...story} />}
      >
        <div className="stack screen-only story-status">
          <Stopped {...story} />
        </div>
        {isTranslated && <Source sentence={sentence} words={told.find(({ words }) => words)?.words} />}
        <StageStrip label={text.stagesLabel} figure="story">
          {GENERATIONS.map((generation, at) => (
            <Card key={generation} {...{ generation, sentence }} stage={story.stages[at]} />
          ))}
        </StageStrip>
        <p data-caption="story">{text.caption(recorded.sentences, scores.rnn.bleu, scores.attention.bleu)}</p>
      </Panel>
      <Training />
    </div>
  );
}
