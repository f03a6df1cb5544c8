import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { corpusOf } from '../../state/sentence';
import { sentenceSettings, type BleuSettings } from '../../metrics/bleu-settings';
import { bleuPresets, openingExample, type BleuPresetName } from '../../metrics/presets';
import { useDeleted } from '../../state/library';
import { useLinked } from '../../state/link';
import { bleuLink } from '../../state/links/bleu';
import { useModel } from '../../state/models';
import { Menu } from '../../ui/menu';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { SentenceForm } from '../shared/sentence-form';
import { ReadAsNotice } from '../shared/simplified-notice';
import { useOfferedSystems } from '../../state/system-choices';
import { noSettings, sameSettings, useLinkSettings } from './link-settings';
import { noTexts, textChanges, useLinkTexts, type Texts } from './link-texts';
import { useModelTexts } from './model-texts';
import { SentenceScores } from './sentence-scores';
import { SettingsBar } from './settings-bar';
import { SystemChooser } from './system-chooser';
import { TextsForm } from './texts-form';

const presetNames = Object.keys(bleuPresets) as BleuPresetName[];

/** The link's texts, or else an example's. */
function typedTexts(typed: Texts, example: BleuPresetName | undefined): Texts {
  const { candidates, references, off } = typed;
  if (!hasText(typed)) return { ...(example ? bleuPresets[example] : openingExample), off };
  return {
    candidates: candidates.length ? candidates : [''],
    references: references.length ? references : [''],
    off,
  };
}

function hasText({ candidates, references }: Texts): boolean {
  return candidates.length + references.length > 0;
}

/** A lesson holds only while its example is as it was written. Only `flip` asks for a reference to go. */
function lessonOf(example: BleuPresetName, typed: Texts, settings: BleuSettings): string | undefined {
  const isChanged = hasText(typed) || (typed.off.length > 0 && example !== 'flip');
  if (isChanged || !sameSettings(settings, bleuPresets[example].settings)) return undefined;
  return messages.metrics.presets[example].lesson;
}

export function SentenceView(): ReactNode {
  const text = messages.bleu.texts;
  const example = useLinked(bleuLink, 'example');
  const fromModel = useLinked(bleuLink, 'from') === 'model';
  const link = useLinkSettings(example ? bleuPresets[example].settings : sentenceSettings);
  const typed = useLinkTexts();
  const systemId = useLinked(bleuLink, 'system');
  const deleted = useDeleted(systemId);
  const system = useOfferedSystems().find(({ id }) => fromModel && id === systemId);
  const { model: current } = useModel();
  const model = useModelTexts(fromModel, typed, system);
  const texts = fromModel ? model.texts : typedTexts(typed, example);
  const lesson = example && !fromModel ? lessonOf(example, typed, link.settings) : undefined;
  const blankCounts = useLinked(bleuLink, 'blank');
  const edit = (next: Texts): void => {
    const stillModels = fromModel && next.candidates[0] === texts?.candidates[0];
    bleuLink.change(
      {
        ...textChanges(next),
        example,
        ...(stillModels && { from: 'model', system: system?.id, 'typed-for': model.sentence }),
      },
      'replace',
    );
  };

  return (
    <>
      <SettingsBar link={link}>
        <Menu label={text.presets}>
          {presetNames.map((name) => (
            <button
              key={name}
              className="menu-item"
              aria-current={name === example || undefined}
              onClick={() => bleuLink.change({ ...noTexts, ...noSettings, order: undefined, example: name })}
            >
              {messages.metrics.presets[name].title}
            </button>
          ))}
        </Menu>
        <button onClick={() => bleuLink.change({ ...noTexts, from: 'model' })}>{text.fromModel}</button>
        <SystemChooser current={system} />
      </SettingsBar>
      {fromModel && systemId !== undefined && !system && (
        <Notice>{deleted ? messages.library.wasDeleted(deleted.name) : text.missingSystem}</Notice>
      )}
      {fromModel && <SentenceForm summary={model.summary} />}
      {fromModel && !system && <ReadAsNotice model={current} sentence={model.sentence} />}
      <Notice error>{model.error}</Notice>
      {!texts && !model.error && (
        <Progress
          label={
            system && model.progress
              ? messages.systems.training(system.name, messages.systems.stages[model.progress.stage])
              : text.translating
          }
          done={model.progress?.fraction}
          onCancel={system && (() => bleuLink.change(noTexts))}
        />
      )}
      {texts && system && (
        <p className="note" data-testid="bleu-system">
          {text.bySystem(system.name, corpusOf(model.summary!).name)}
        </p>
      )}
      {texts && <TextsForm texts={texts} onChange={edit} />}
      {texts && !link.problem && (
        <SentenceScores settings={link.settings} {...{ texts, lesson, blankCounts }} />
      )}
    </>
  );
}
