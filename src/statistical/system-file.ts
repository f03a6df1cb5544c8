/** A statistical system as one safetensors file. Each kind lays out its own tensors. */
import { InputError } from '../base/input-error';
import { readSafetensors, SafetensorsError, writeSafetensors, type Safetensors } from '../base/safetensors';
import { hashesFromTensors, hashesToTensors } from '../corpus/fingerprint';
import { messages } from '../messages';
import { hieroFromTensors, hieroToTensors } from './hiero/stored';
import { packTensors, unpackTensors } from './packed-tensors';
import type { System } from './system';
import { SYSTEM_FORMAT } from './system-format';
import { systemSummarySchema, type SystemSummary } from './system-summary';
import { wordSystemFromTensors, wordSystemToTensors } from './word/system-tensors';

/** Version 2 adds the fingerprint, and may pack a word-based system's tensors. */
const VERSION = 2;

export function writeSystemFile(system: System): Uint8Array<ArrayBuffer> {
  const { tensors, metadata } =
    system.kind === 'word' ? packTensors(wordSystemToTensors(system.data)) : hieroToTensors(system.data);
  return writeSafetensors(
    { ...tensors, ...hashesToTensors(system.fingerprint) },
    {
      format: SYSTEM_FORMAT,
      version: String(VERSION),
      kind: system.kind,
      record: JSON.stringify(system.record),
      ...metadata,
    },
  );
}

function openContainer(bytes: Uint8Array, name: string): Safetensors {
  const text = messages.systems.file;
  try {
    const container = readSafetensors(bytes);
    const { format, version } = container.metadata;
    if (format === 'attention-lab-model') throw new InputError(text.neural(name));
    if (format !== SYSTEM_FORMAT) throw new InputError(text.foreign(name));
    if (Number(version) > VERSION) throw new InputError(messages.neural.file.newer(name, version, VERSION));
    if (!/^[1-9]$/.test(version)) throw new InputError(messages.neural.file.damaged(name, 'version'));
    return container;
  } catch (error) {
    if (!(error instanceof SafetensorsError)) throw error;
    throw new InputError(
      error.fault === 'foreign' ? text.foreign(name) : messages.neural.file.truncated(name),
    );
  }
}

function readSummary({ metadata }: Safetensors, name: string): SystemSummary {
  try {
    return systemSummarySchema.parse({ kind: metadata.kind, record: JSON.parse(metadata.record) });
  } catch {
    throw new InputError(messages.neural.file.damaged(name, 'record'));
  }
}

/** `name` is the file's, for error messages. */
export function readSystemFile(bytes: Uint8Array, name: string): System {
  const container = openContainer(bytes, name);
  const { kind, record } = readSummary(container, name);
  const fingerprint = hashesFromTensors(container);
  if (kind === 'hiero') return { kind, record, fingerprint, data: hieroFromTensors(container, name) };
  try {
    return { kind, record, fingerprint, data: wordSystemFromTensors(unpackTensors(container)) };
  } catch (error) {
    throw error instanceof SafetensorsError ? new InputError(messages.systems.file.damaged(name)) : error;
  }
}
