import { count } from './format';

/** What a published model is, and why a checkpoint cannot be read or used. */
export const checkpoint = {
  missing: (name: string, file: string): string => `${name} has no ${file}, which this kind of model needs.`,
  noWeights: (name: string, files: string[]): string => `${name} has neither ${files.join(' nor ')}.`,
  damaged: (name: string, file: string): string =>
    `The ${file} of ${name} is damaged or cut short. Download it again.`,
  otherArchitecture: (name: string, kind: string): string =>
    `${name} is a “${kind}” model, and only Marian and T5 run here. You can still open its attention on the Heads page.`,
  otherSetting: (name: string, setting: string): string =>
    `The config.json of ${name} has no value for ${setting} that can be run here.`,
  otherTokenizer: (name: string, file: string): string =>
    `The ${file} of ${name} is not a plain unigram tokeniser, which is the only kind read here.`,
  otherVocabulary: (name: string): string => `The vocabulary of ${name} does not fit its config.json.`,
  otherTensor: (name: string, tensor: string): string =>
    `The weights of ${name} do not fit its config.json: ${tensor} is missing or has another size.`,
  unreadable: (name: string, file: string, what: string): string =>
    `The ${file} of ${name} holds ${what}, and only plain floating-point weights are read. Nothing in it was run.`,
  noReference: 'A published model runs on the CPU or the GPU. Remove backend=reference from the link.',
  notTrainable: (name: string): string =>
    `${name} is a published model, which can translate here but cannot be trained.`,
  noTarget: (code: string, codes: string[]): string =>
    codes.length > 0
      ? `This model does not write “${code}”. Choose from ${codes.join(', ')}.`
      : 'This model has no choice of target language.',
  describe: (
    { name, licence }: { name: string; licence?: string },
    { encoderLayers, decoderLayers, heads }: Record<'encoderLayers' | 'decoderLayers' | 'heads', number>,
    parameters: number,
  ): string =>
    `${name} is a published Transformer of ${encoderLayers} + ${decoderLayers} layers with ${heads} heads and ${count(parameters)} parameters.${licence ? ` Its licence is ${licence}.` : ''}`,
  reads: (code: string): string =>
    `This model reads ${new Intl.DisplayNames('en', { type: 'language' }).of(code)}.`,
  noSentences:
    'A published model does not come with its training sentences, so they cannot be searched here.',
  trainedOn: (name: string): string => `the publisher’s data for ${name}`,
};
