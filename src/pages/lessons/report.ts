/** "Export my work": one page that needs nothing else. It is built as elements, so that typed text stays text. */
import { messages } from '../../messages';
import { parseLink } from '../../state/link';
import { absolute } from '../../state/view';
import { lessonIds, type LessonId } from './course';
import style from './report.css?inline';
import type { Answer, Work } from './work';

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

type Child = Node | string;

function element(name: string, attributes: Record<string, string>, ...children: Child[]): HTMLElement {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

const when = (time: Date): string =>
  time.toLocaleString(document.documentElement.lang, { dateStyle: 'long', timeStyle: 'short' });

function facts(entries: [string, Child][]): HTMLElement {
  const rows = entries.flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, value)]);
  return element('dl', {}, ...rows);
}

function summary(work: Work): HTMLElement {
  const { report: text, course, status } = messages.lessons;
  const row = (cell: string, values: string[]): HTMLElement =>
    element('tr', {}, ...values.map((value) => element(cell, {}, value)));
  const rows = lessonIds.map((id) => {
    const answer = work[`${id}.answer`];
    const outcome = answer ? status[answer.outcome] : text.unanswered;
    return row('td', [course[id].title, outcome, answer ? String(answer.count) : '']);
  });
  return element('table', {}, row('th', [text.lesson, text.outcome, text.tries]), ...rows);
}

function section(id: LessonId, answer: Answer, figure?: string): HTMLElement {
  const { report: text, course, status } = messages.lessons;
  const { prompt, reply, tries, outcome, address, time } = answer;
  const settings = [...parseLink(address).parameters].map(([name, value]) =>
    element('li', {}, element('code', {}, name), ' ', value),
  );
  const earlier: [string, Child][] = tries.length > 1 ? [[text.earlier, tries.slice(0, -1).join(' · ')]] : [];
  return element(
    'section',
    { 'data-lesson': id },
    element('h2', {}, course[id].title),
    element('p', {}, prompt),
    facts([
      [text.answer, element('b', {}, tries.at(-1) ?? '')],
      [text.outcome, element('span', { class: outcome }, status[outcome])],
      [text.reply, reply],
      ...earlier,
      [text.time, when(new Date(time))],
      [
        text.settings,
        element(
          'ul',
          {},
          ...settings,
          element('li', {}, element('a', { href: absolute(address) }, text.open)),
        ),
      ],
    ]),
    figure
      ? element('img', { alt: text.figure, src: `data:image/svg+xml,${encodeURIComponent(figure)}` })
      : element('p', {}, text.noFigure),
  );
}

export function reportOf(work: Work): string {
  const text = messages.lessons.report;
  const name = work.name?.trim() ?? '';
  const sections = lessonIds.flatMap((id) => {
    const answer = work[`${id}.answer`];
    return answer ? [section(id, answer, work[`${id}.figure`])] : [];
  });
  const head = element(
    'head',
    {},
    element('meta', { charset: 'utf-8' }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    element('title', {}, name ? `${text.title} · ${name}` : text.title),
    element('style', {}, style),
  );
  const body = element(
    'body',
    {},
    element('h1', {}, text.title),
    facts([
      [text.name, element('span', { class: name ? 'name' : 'blank' }, name)],
      [text.exported, when(new Date())],
    ]),
    summary(work),
    ...sections,
  );
  return `<!doctype html>\n${element('html', { lang: document.documentElement.lang }, head, body).outerHTML}`;
}
