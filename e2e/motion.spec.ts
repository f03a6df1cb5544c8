/** Every move is held at its start, so that nothing here depends on time. */
import { attentionLink } from '../src/state/links/attention';
import { searchLink } from '../src/state/links/search';
import { panel, saved } from './figures';
import { button, expect, figure, test } from './support';

const holdMoves = (page) =>
  page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { animation-play-state: paused !important }');
    document.adoptedStyleSheets = [sheet];
  });

/** Each kind of move in a figure, with the first class of what it moves. */
const movesIn = (svg) =>
  svg.evaluate((root) => {
    const moves = root.getAnimations({ subtree: true });
    const name = ({ animationName, effect: { target } }) =>
      `${animationName} ${target.classList[0] ?? target.localName}`;
    return [...new Set(moves.map(name))].sort();
  });

async function exported(page, id) {
  await panel(page, id).getByTestId('figure-menu').click();
  const picture = String(await saved(page, page.getByTestId('figure-svg')));
  await page.keyboard.press('Escape');
  return picture;
}

test('branches grow and are cut, unless motion is reduced', async ({ page }) => {
  await page.goto(searchLink.address({ preset: 'lecture', frame: 1 }));
  const tree = figure(page, 'beam-tree');
  const slider = page.getByRole('slider', { name: 'Search step' });
  const after = async (action, phase) => {
    await action;
    await expect(tree).toHaveAttribute('data-phase', phase);
    return movesIn(tree);
  };
  const next = (phase) => after(button(page, 'Next').click(), phase);
  expect(await after(holdMoves(page), 'prune')).toEqual([]);
  expect(await next('expand')).toEqual(['appear node', 'grow-right edge']);
  const whileGrowing = await exported(page, 'tree');
  expect(await next('prune')).toEqual(['cut-edge edge', 'cut-node rect']);
  expect(await after(slider.fill('10'), 'expand')).toEqual([]);
  await next('prune');
  expect(await next('done')).toEqual(['grow-left edge']);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await after(slider.fill('1'), 'prune');
  expect(await next('expand')).toEqual([]);
  expect(await exported(page, 'tree')).toBe(whileGrowing);
  expect(await next('prune')).toEqual([]);
});

test('weights rise and flow into the context, unless motion is reduced', async ({ page }) => {
  await page.goto(attentionLink.address({ stage: 'scores' }));
  const diagram = figure(page, 'decoder');
  const press = async (key, stage) => {
    await page.keyboard.press(key);
    await expect(diagram).toHaveAttribute('data-stage', stage);
    return movesIn(diagram);
  };
  await diagram.waitFor();
  await holdMoves(page);
  expect(await press('ArrowRight', 'softmax')).toContain('grow-up value-bar');
  expect(await press('ArrowRight', 'sum')).toEqual(['appear path', 'grow-down flow']);
  const whileFlowing = await diagram.innerHTML();
  expect(await press('ArrowLeft', 'softmax')).toEqual([]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await press('ArrowRight', 'sum')).toEqual([]);
  expect(await diagram.innerHTML()).toBe(whileFlowing);
});
