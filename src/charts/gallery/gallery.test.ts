import { readdirSync, readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it, vi } from 'vitest';
import { gallery } from './examples';

const render = async (name) => renderToStaticMarkup(await gallery[name]());

it.each(Object.keys(gallery))('draws %s as before, with no warning', async (name) => {
  const complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const markup = await render(name);
  for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
  expect(markup).not.toMatch(/NaN|undefined|Infinity/);
  await expect(markup.replaceAll('><', '>\n<')).toMatchFileSnapshot(`__snapshots__/${name}.html`);
});

it('has an example of every chart', async () => {
  const folder = new URL('../', import.meta.url);
  const figuresIn = (text) => [...text.matchAll(/data-figure="([\w-]+)"/g)].map(([, figure]) => figure);
  const defined = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.tsx'))
    .flatMap((file) => figuresIn(readFileSync(new URL(file, folder), 'utf8')));
  const drawn = figuresIn((await Promise.all(Object.keys(gallery).map(render))).join());
  expect(defined).toContain('heatmap');
  expect(defined.filter((figure) => !drawn.includes(figure))).toEqual([]);
});
