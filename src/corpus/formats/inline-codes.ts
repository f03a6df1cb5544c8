/** The text of a segment of TMX or XLIFF, without the formatting codes of the document that it came from. */
import type { Attributes } from './xml';

const CODES = new Set(['bpt', 'ept', 'it', 'ph', 'ut', 'x', 'bx', 'ex', 'sc', 'ec']);
const SPACE_TYPE = /(^|[-:])([lpc]b|br|break|linebreak|newline|tab|nbsp|space)$/i;
/** White space, or how HTML, Word, RTF and programs write it. */
const SPACE_CODE =
  /^\s+$|<\/?(\w+:)?(br|hr|p|div|li|t[dhr]|tab|line-break)\b|&(nbsp|#160|#10|#9);|\\(par|line|tab|[nrt])(?![a-z])/i;

/** Hears all that lies between the tags of one segment. */
export class SegmentText {
  private gathered = '';
  private depth = 0;
  private code = '';
  private isSpace = false;

  /** `gap` is what a code leaves if it stands for white space. */
  constructor(private readonly gap = ' ') {}

  /** `original` is the code itself, where XLIFF 2 keeps it apart from the segment. */
  open(tag: string, attributes: Attributes, original = ''): void {
    if (!CODES.has(tag) || this.depth++ > 0) return;
    const { type, ctype, subType, equiv, 'equiv-text': equivalent = equiv } = attributes;
    this.code = original;
    this.isSpace = SPACE_TYPE.test(subType ?? ctype ?? type ?? '') || SPACE_CODE.test(equivalent ?? '');
  }

  add(text: string): void {
    if (this.depth > 0) this.code += text;
    else this.gathered += text;
  }

  close(tag: string): void {
    if (!CODES.has(tag) || --this.depth > 0) return;
    if (this.isSpace || SPACE_CODE.test(this.code)) this.gathered += this.gap;
  }

  /** A code between two spaces leaves both behind. */
  get text(): string {
    return this.gathered.replace(/ {2,}/g, ' ');
  }
}
