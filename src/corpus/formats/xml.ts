import { SaxesParser } from 'saxes';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';

export type Attributes = Record<string, string | undefined>;

/** Tags come without their namespace prefix. */
interface Visitor {
  open(tag: string, attributes: Attributes, line: number): void;
  text?(text: string): void;
  close?(tag: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** No DTD is fetched and no declared entity is expanded. */
export function walkXml(xml: string, name: string, { open, text, close }: Visitor): void {
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => open(localName(tag.name), tag.attributes, parser.line));
  if (text) parser.on('text', text);
  if (text) parser.on('cdata', text);
  if (close) parser.on('closetag', (tag) => close(localName(tag.name)));
  parser.on('error', ({ message }) => {
    throw new InputError(messages.corpus.badXml(name, parser.line, message.replace(/^\d+:\d+: /, '')));
  });
  parser.write(xml.trimStart()).close();
}
