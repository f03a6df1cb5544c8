/** The command line speaks only English, so its texts are in no catalogue and the site never loads them. */
import { count, duration, percent, plural } from './format';

interface Losses {
  loss: number;
  tags?: Record<'loss' | 'sourceNorm' | 'targetNorm', number>;
}

const losses = ({ loss, tags }: Losses): string =>
  `loss ${loss.toFixed(3)}${tags ? `  tag loss ${tags.loss.toFixed(3)}  |r_x| ${tags.sourceNorm.toFixed(3)}  |r_y| ${tags.targetNorm.toFixed(3)}` : ''}`;

interface Progress extends Losses {
  epoch: number;
  epochs: number;
  step: number;
  totalSteps: number;
  tokensPerSecond: number;
  secondsLeft: number;
}

export const cli = {
  description:
    'Train a small translation model and see how it works. With no command, serves the app (--port N).',
  threads: 'the most CPU threads to use; the results do not depend on their number',
  native: {
    help: 'multiply matrices in C, which is faster and gives the same model; needs a C compiler',
    noCompiler: (compiler: string): string =>
      `--native needs a C compiler, and ${compiler} could not be run. Install GCC or Clang, name one in CC, or leave out --native: the model will be the same.`,
    failed: (compiler: string, output: string): string =>
      `${compiler} could not build the code for --native. Name another compiler in CC, or leave out --native: the model will be the same.\n${output}`,
    noCache: (folder: string): string =>
      `--native keeps its code in ${folder}, which cannot be made. Name another folder in XDG_CACHE_HOME.`,
  },
  standardInput: 'Standard input',
  cannotRead: (path: string, reason: string): string => `Cannot read ${path}: ${reason}.`,
  cannotWrite: (path: string, reason: string): string => `Cannot write ${path}: ${reason}.`,
  savedElsewhere: (path: string): string => `The result was saved as ${path} instead.`,
  notWholeNumber: (least: number, most: number): string => `Give a whole number from ${least} to ${most}.`,
  onlyNeural: (option: string): string =>
    `${option} applies only to neural models, not to a statistical system.`,
  unknownCommand: (name: string): string => `There is no command “${name}”. See attention-lab --help.`,
  serve: {
    description: 'serve the app on this computer (the default)',
    port: 'the port; 0 picks a free one',
    host: 'the address to listen on; 0.0.0.0 opens it to your network',
    models:
      'offer the models, systems, aligners, lectures and library exports in this folder to every visitor',
    lectures: 'the same, for lectures that are kept in a folder of their own',
    listening: (address: string): string => `Attention Lab is at ${address}`,
    cannotListen: (port: number, reason: string): string =>
      `Cannot listen on port ${port}: ${reason}. Choose another with --port.`,
  },
  bundle: {
    offered: (kind: string, name: string, id: string): string => `Offering the ${kind} “${name}” as ${id}`,
    nothing: (folder: string): string =>
      `${folder} has nothing to offer: no .safetensors, .aligner or .lecture.json file, and no library export with such things.`,
    emptyFile: (path: string): string => `${path} is empty. Save it again, or take it out of the folder.`,
    sameId: (one: string, other: string): string =>
      `${one} and ${other} differ, but links would give them the same name. Keep only one.`,
    notPlain: (path: string): string =>
      `Left out ${path}: it is a folder or a link. For a published model's folder, use attention-lab convert.`,
    checkpoint: (path: string): string =>
      `Left out ${path}: it is a checkpoint. Offer the model that it became.`,
    otherEnding: (path: string): string =>
      `Left out ${path}: it does not end in .safetensors, .aligner, .json or .zip.`,
    personal: (path: string, name: string): string =>
      `Left out “${name}” of ${path}: it is no model, system, aligner, lecture or corpus.`,
    twin: (path: string, name: string, kept: string): string =>
      `Left out “${name}” of ${path}: ${kept} holds the same.`,
    privateNotes: (path: string, title: string): string =>
      `Left out the notes of “${title}” in ${path}. To offer them, save the lecture with its notes.`,
    warning: (path: string, problem: string): string => `Warning: ${path}: ${problem}`,
    brokenViews: (path: string, views: number[]): string =>
      `Warning: ${path} names a model, system or aligner that is not offered, in ${views.length > 1 ? 'views' : 'view'} ${views.join(', ')}.`,
  },
  translate: {
    description: 'translate each line of standard input',
    model:
      'the file of a model or a statistical system, the name of a shipped one, hf:NAME on Hugging Face, or a checkpoint’s folder',
    to: 'the target language of a published model that has several, such as de',
    beam: 'the beam width of a neural model; 1 is greedy',
    sample: 'draw each token at random from a neural model’s probabilities, in place of beam search',
    temperature: 'with --sample: the sampling temperature, which divides the logits; 0 is greedy',
    topK: 'with --sample: then keep the K likeliest tokens; 0 keeps all',
    topP: 'with --sample: then keep the fewest tokens whose probability reaches P; 1 keeps all',
    seed: 'with --sample: the same seed and input give the same output',
    notTemperature: (most: number): string => `Give a number from 0 to ${most}, such as 0.7.`,
    notTopP: 'Give a number above 0 and at most 1, such as 0.9.',
    needsSample: (option: string): string =>
      `${option} applies only to sampling. Add --sample, or leave it out.`,
    sampleOrBeam: (width: number): string =>
      `--sample draws one translation of each line and keeps no beam, so it cannot go with --beam ${width}. Leave out one of them.`,
    tooLong: (line: number, tokens: number, limit: number): string =>
      `Line ${line} has ${count(tokens)} tokens, and the limit is ${limit}.`,
    simplified: (lines: number, first: number, read: string): string =>
      `This model reads Simplified Chinese, so ${plural(lines, 'line')} in Traditional characters ${lines === 1 ? 'was' : 'were'} converted. Line ${first} was read as: ${read}`,
  },
  convert: {
    description: 'turn a published Marian or T5 checkpoint into a model file',
    source: 'hf:NAME on Hugging Face, or a checkpoint’s folder; HF_ENDPOINT names a mirror',
    out: 'the model file',
    precision: 'the bits of each weight',
    notFolder: (path: string): string =>
      `${path} is not a folder. Give a checkpoint’s folder, or hf:NAME for a model on Hugging Face.`,
    outInFolder: (path: string): string =>
      `--out would overwrite ${path}, which is the checkpoint’s own weights.`,
    converting: 'Converting',
    cached: (path: string): string => `Kept as ${path}`,
  },
  train: {
    description: 'train a model on two parallel files, or on one file of pairs',
    help: {
      source: 'source sentences, one a line; or a file of pairs in any format',
      target: 'their translations',
      out: 'the model file; a neural model keeps FILE.checkpoint beside it',
      system: 'a neural model, the word-based noisy channel, or hierarchical rules',
      dev: 'held-out files of the same form, scored after each epoch; they also tune a grammar or a statistical system',
      preset: 'the settings to start from (default: standard)',
      from: 'train this model further: a file, or the name of a shipped model',
      rules: 'which sides read the tags of hierarchical rules',
      rulesFrom: 'take the grammar and tags from a run with --rules on the same data',
      epochs: 'passes over the data',
      seed: 'fixes the weights, batches and dropout, or the tuning of a statistical system',
      set: 'change one setting, such as training.dropout=0.3; repeatable',
      resume: 'go on from FILE.checkpoint',
      restart: 'start again, even if FILE.checkpoint holds an unfinished run',
      half: 'store the weights as 16-bit floats',
      int8: 'store the weights as 8-bit integers, with a scale for each row',
      name: 'the name of the corpus, recorded in the model',
      credit: 'the credit for the corpus, recorded in the model',
    },
    devNeedsTwo: '--dev takes two files: the sources and their translations.',
    outIsInput: (path: string): string => `--out would overwrite the input file ${path}.`,
    familyByPreset: 'Choose the family by a preset: --preset transformer, or --preset standard for an RNN.',
    unknownSetting: (assignment: string): string =>
      `--set ${assignment} names no setting. An example: --set training.dropout=0.3`,
    badSetting: (name: string, reason: string): string => `The setting ${name} is invalid. ${reason}.`,
    otherSettings: 'The checkpoint has other settings. With --resume, only --epochs may change.',
    unfinished: (path: string, step: number, steps: number): string =>
      `${path} holds an unfinished run, at step ${count(step)} of ${count(steps)}. Add --resume to go on with it, or --restart to replace it, or choose another --out.`,
    restartAdvice: 'Add --restart to replace it, or choose another --out.',
    gotWorse: (start: number, end: number, rate: number): string =>
      `Warning: training made this model worse. Its loss on a sample of the training pairs rose from ${start.toFixed(2)} to ${end.toFixed(2)}. The usual cause is too high a learning rate: try --set training.learningRate=${Number((rate / 10).toPrecision(2))}.`,
    onlyTraining:
      'A model keeps its architecture and tokenisers. With --from, only training settings may change.',
    rulesFromNeedsRules: '--rules-from needs --rules single or --rules dual.',
    untuned: 'With no --dev, the feature weights are not tuned.',
    learned: (pairs: number, skipped: number, devBleu?: number): string =>
      `Learned from ${plural(pairs, 'pair')}${skipped ? `, and skipped ${count(skipped)} too long` : ''}.${devBleu === undefined ? '' : ` BLEU on the tuning sentences: ${devBleu.toFixed(1)}.`}`,
    stage: (stage: string, done: number): string => `${stage}: ${percent(done)}`,
    skippedLines: (path: string, lines: number, first: number, reason: string): string =>
      `Skipped ${plural(lines, 'line')} of ${path}. The first is line ${first}: ${reason}`,
    skippedLong: (pairs: number, limit: number): string =>
      `Skipped ${plural(pairs, 'pair')} of over ${limit} tokens.`,
    begins: (pairs: number, parameters: number, step: number): string =>
      `Training ${count(parameters)} parameters on ${plural(pairs, 'pair')}${step ? `, resumed at step ${count(step)}` : ''}.`,
    progress: (now: Progress): string =>
      `epoch ${now.epoch}/${now.epochs}  step ${now.step}/${now.totalSteps}  ${losses(now)}  ${count(now.tokensPerSecond)} tokens/s  ${duration(now.secondsLeft)} left`,
    validation: (dev: Losses & { bleu: number }): string =>
      `  dev ${losses(dev)}  dev BLEU ${dev.bleu.toFixed(1)} (greedy)`,
    saved: (path: string): string => `Saved ${path}`,
    interrupted: (path: string): string => `Stopped, and saved ${path}. Add --resume to go on.`,
  },
};
