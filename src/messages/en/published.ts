import { count, percent, plural } from './format';

const size = (bytes: number): string =>
  bytes >= 1e9
    ? `${(bytes / 1e9).toFixed(1)} GB`
    : `${bytes < 1e7 ? (bytes / 1e6).toFixed(1) : count(bytes / 1e6)} MB`;

export const published = {
  size,
  group: 'Published models, to download once',
  pairs: {
    'zh-en': 'Chinese → English',
    'fr-en': 'French → English',
    'de-en': 'German → English',
    'en-zh': 'English → Chinese',
    'en-several': 'English → 3 languages',
  },
  terms: (bytes: number, licence: string): string => `${size(bytes)} · ${licence}`,
  here: 'in this browser',
  begun: (share: number): string => `${percent(share)} downloaded`,
  other: 'Another name, a folder or a mirror…',

  dialog: {
    title: 'Get a published model',
    intro:
      'Any Marian (OPUS-MT) or T5 model will do. It is converted once to 8 bits and kept in your library, where it works offline.',
    name: 'Name or address on Hugging Face',
    folder: 'Or drop a model’s folder here',
    folderHint: 'It holds config.json, the tokeniser’s files and the weights.',
    pick: 'Choose a folder',
    mirror: 'Mirror (optional)',
    mirrorHint: (mirrors: string[]): string =>
      `Downloads come from huggingface.co unless you give ${mirrors.join(', ')} or an address on this site. It is remembered.`,
    looseFiles: 'Published model',
  },

  download: 'Download',
  downloadOf: (bytes: number): string => `Download ${size(bytes)}`,
  resume: 'Continue',
  discard: 'Discard',
  later: 'Later',
  change: 'Change the name or mirror',
  mirror: 'Use a mirror',
  use: 'Use it',
  stages: {
    reading: 'Reading its description',
    downloading: 'Downloading',
    checking: 'Checking the download',
    converting: 'Converting to 8 bits',
    saving: 'Saving it in the library',
  },
  waiting: 'Waiting its turn',
  amount: (done: number, all: number): string => `${size(done)} of ${size(all)}`,
  stopped: (name: string, done: number, all: number): string =>
    `The download of ${name} stopped at ${size(done)} of ${size(all)}.`,
  cancelled: (name: string): string => `${name} was cancelled.`,
  interrupted: (name: string): string =>
    `${name} was not finished before the page reloaded. Choose it again.`,
  ready: (name: string): string => `${name} is in your library, and works offline.`,

  link: {
    names: (name: string): string =>
      `This link shows the published model ${name}, which is not in this browser yet.`,
    source: (host: string, licence?: string): string =>
      `It comes from ${host}${licence ? `, under the licence ${licence}` : ''}.`,
    meanwhile: 'Until then the built-in model is shown.',
  },

  offer: {
    rare: (words: string[]): string =>
      `This small model hardly knows ${words.map((word) => `“${word}”`).join(', ')}.`,
    better: (name: string): string => `The published model ${name} has read far more.`,
    use: 'Translate with it',
  },

  target: {
    label: 'Target language',
    lacking: (asked: string, used: string): string => `${used} (it has no ${asked})`,
    into: 'into',
  },

  card: {
    rows: { source: 'Source', licence: 'Licence', languages: 'Languages' },
    architectures: { marian: 'A Marian model.', t5: 'A T5 model.' },
    source: (name: string): string => `${name}, converted from its published checkpoint.`,
    languages: (source: string | undefined, targets: string[]): string =>
      targets.length > 0
        ? `${source ? `From ${source} into` : 'Into'} ${targets.join(', ')}.`
        : 'Its files do not name them. Begin the sentence with the task, such as “translate English to German:”, if it expects one.',
    noLicence: 'Its files name none. See its publisher’s page before you pass it on.',
    limits:
      'It was trained elsewhere, on data that this app has not seen, so a test sentence may be one that it learned. Do not rely on its output.',
  },

  faults: {
    noName: (typed: string): string =>
      `${typed ? `“${typed}” is not the name of a model` : 'Give the name of a model'}. A name looks like Helsinki-NLP/opus-mt-es-en.`,
    otherSite: (typed: string): string =>
      `${typed} is not on Hugging Face. Give a model’s name, and set a mirror if it is to come from elsewhere.`,
    noMirror: (typed: string): string =>
      `“${typed}” is not the address of a mirror, such as https://hf-mirror.com.`,
    mirrorNotAllowed: (host: string, mirrors: string[]): string =>
      `This site’s security policy does not let it call ${host}. Use ${mirrors.join(', ')} or an address on this site, or download the model’s folder yourself and drop it here.`,
    unknown: (name: string, host: string): string =>
      `${host} has no public model named ${name}. Check the spelling.`,
    noRevision: (name: string, host: string): string =>
      `${host} has the model of ${name}, but not that revision.`,
    noConfig: (name: string): string => `${name} has no config.json, so it is not a Marian or T5 checkpoint.`,
    refused: (name: string, host: string): string =>
      `${host} refused to give ${name}. The model may need you to sign in and accept its terms, or this network may block it. Use a mirror, or download its folder yourself and open that.`,
    busy: (host: string): string =>
      `${host} has had too many requests from this network. Try again in a few minutes.`,
    unreachable: (name: string, host: string): string =>
      `${name} could not be downloaded: the connection to ${host} failed or was refused. Check the network, or use another mirror.`,
    noSize: (host: string, file: string): string =>
      `${host} does not say how large ${file} is, so a download could not be checked. Use another mirror.`,
    hugeFile: (name: string, file: string): string =>
      `The ${file} of ${name} is far too large to be what its name says.`,
    cutShort: (name: string, done: number, all: number): string =>
      `The download of ${name} ended early, at ${size(done)} of ${size(all)}. Another try goes on from there.`,
    damage: {
      size: 'its size is not the one that was announced',
      hash: 'its SHA-256 is not the one that was announced',
    },
    damaged: (name: string, cause: string): string =>
      `The download of ${name} is damaged: ${cause}. It was discarded, so another try starts afresh.`,
    elsewhere: (name: string): string =>
      `The download of ${name} was taken over or discarded in another window.`,
    tooLarge: (name: string, parameters: number, needed: number, limit: number): string =>
      `${name} is too large for this device. Its ${count(parameters)} parameters need about ${size(needed)} of memory, and the limit here is ${size(limit)}.`,
    fileTooLarge: (name: string, needed: number, limit: number): string =>
      `${name} is too large. Its model file would be about ${size(needed)}, and the limit is ${size(limit)}.`,
    noStorage: (name: string, needed: number, free: number): string =>
      `There is too little storage for ${name}. It needs about ${size(needed)} until it is converted, and ${size(free)} is free.`,
    storageFull:
      'The browser’s storage is full. Delete something in the library or free some disk space, and the download goes on from where it stopped.',
    storageRefused:
      'The browser refuses to store the download. Allow this site to keep data, or leave the private window.',
    unreadableFolder: (name: string): string =>
      `The browser could not read the folder “${name}”. Choose it again.`,
    severalFolders: (folders: number): string =>
      `That is ${plural(folders, 'folder')}. Drop one model’s folder at a time.`,
  },
};
