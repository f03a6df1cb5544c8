import { range } from '../../base/arrays';
import type { Random } from '../../base/random';
import type { Link, Pair } from '../corpus';

const months = 'January February March April May June July August September October November December'.split(
  ' ',
);
const weekdays = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

const dayLength = 24 * 60 * 60 * 1000;
const firstDay = Date.UTC(1950, 0, 1);
const dayCount = (Date.UTC(2050, 0, 1) - firstDay) / dayLength;

/** The month is always a word and the year has four digits, so no date can be read in two ways. */
const formats = [
  '{day} {month} {year}',
  '{day} {mon} {year}',
  '{day}-{mon}-{year}',
  '{day}{th} {month} {year}',
  '{day}{th} of {month} {year}',
  '{month} {day}, {year}',
  '{month} {day}{th}, {year}',
  '{mon} {day}, {year}',
  '{wkd}, {day} {mon} {year}',
  '{wkd} {mon} {day} {year}',
  '{weekday}, {month} {day}, {year}',
  '{weekday} {day}{th} of {month} {year}',
].map((format) => format.split(/[{}]/));

function ordinalSuffix(day: number): string {
  return day >= 11 && day <= 13 ? 'th' : (['th', 'st', 'nd', 'rd'][day % 10] ?? 'th');
}

/** The links of a field that is written as `text` from character `start`, to the places in YYYY-MM-DD. */
function fieldLinks(field: string, text: string, start: number): Link[] {
  if (field === 'year') return range(4).map((digit) => [start + digit, digit]);
  if (field === 'day') return range(text.length).map((digit) => [start + digit, 10 - text.length + digit]);
  if (field !== 'month' && field !== 'mon') return [];
  return range(2 * text.length).map((index) => [start + (index >> 1), 5 + (index % 2)]);
}

/** A date from 1950 to 2049 and its ISO form, with links between characters. */
export function drawDate(random: Random): Required<Pair> {
  const date = new Date(firstDay + random.integer(dayCount) * dayLength);
  const month = months[date.getUTCMonth()];
  const weekday = weekdays[date.getUTCDay()];
  const fields: Record<string, string> = {
    year: String(date.getUTCFullYear()),
    month,
    mon: month.slice(0, 3),
    day: String(date.getUTCDate()),
    th: ordinalSuffix(date.getUTCDate()),
    weekday,
    wkd: weekday.slice(0, 3),
  };
  let source = '';
  const sure: Link[] = [];
  for (const piece of random.pick(formats)) {
    const text = fields[piece] ?? piece;
    sure.push(...fieldLinks(piece, text, source.length));
    source += text;
  }
  const target = date.toISOString().slice(0, 10);
  const gold = { sourceWords: [...source.toLowerCase()], targetWords: [...target], sure, possible: [] };
  return { source, target, gold };
}
