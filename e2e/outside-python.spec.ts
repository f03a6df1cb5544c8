/** Runs the Python of docs/outside-models.md as it stands there, and opens what it writes. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { publishedFolder } from '../scripts/published-folder';
import { findPython } from '../scripts/programs';
import { outsideLink } from '../src/state/links/outside';
import { button, expect, figure, test } from './support';

const python = findPython();
const manual = readFileSync('docs/outside-models.md', 'utf8');
const [translation, selfAttention, handWritten, notebook] = [...manual.matchAll(/```python\n(.*?)```/gs)].map(
  ([, lines]) => lines,
);

/** `transformers` takes a folder of a model's name in its place, which spares BERT's 440 MB. */
const SMALL_BERT = `
from transformers import BertConfig, BertModel, BertTokenizer
words = "[PAD] [UNK] [CLS] [SEP] [MASK] the cat sat on mat because it was tire ##d .".split()
BertTokenizer(vocab={word: at for at, word in enumerate(words)}).save_pretrained("google-bert/bert-base-uncased")
config = BertConfig(vocab_size=len(words), hidden_size=12, num_hidden_layers=2, num_attention_heads=3, intermediate_size=8)
BertModel(config).save_pretrained("google-bert/bert-base-uncased")
`;
const keepAs = (name) => `import os; os.rename("attention.json", "${name}")`;
/** A notebook shows a cell's last value in this way. */
const showing = (cell) =>
  cell.trimEnd().replace(/.*$/, (last) => `open("frame.html", "w").write(${last}._repr_html_())`);

test.describe('the manual’s Python (needs ATTENTION_LAB_PYTHON)', () => {
  test.skip(!python, 'ATTENTION_LAB_PYTHON is not set');

  test('writes files that open, and a live figure for a notebook', async ({ page, context, baseURL }, {
    outputDir,
  }) => {
    mkdirSync(`${outputDir}/google-t5`, { recursive: true });
    symlinkSync(await publishedFolder('google-t5/t5-small'), `${outputDir}/google-t5/t5-small`);
    // One process, since most of the time goes on importing PyTorch.
    const cells = [
      ...[translation, keepAs('t5.json'), showing(notebook)],
      ...[SMALL_BERT, selfAttention, keepAs('bert.json'), handWritten, keepAs('own.json')],
    ];
    execFileSync(python, ['-c', cells.join('\n')], {
      cwd: outputDir,
      env: { ...process.env, HF_HUB_OFFLINE: '1' },
      stdio: 'pipe',
    });

    await page.goto(outsideLink.address());
    const open = (name) => page.getByLabel('Open a file').setInputFiles(`${outputDir}/${name}`);
    await open('t5.json');
    await expect(page.locator('[data-head^="cross"]')).toHaveCount(48);
    await expect(page.locator('[data-caption="attention"]')).toHaveText(/Writing noir, it put \d+% on black/);
    await expect(page.locator('[data-caption="aligner"]')).toContainText('used in reverse');
    await button(page, 'Decoder').click();
    await expect(page.locator('[data-head^="decoder"]')).toHaveCount(48);
    await open('bert.json');
    await expect(page.locator('[data-head^="encoder"]')).toHaveCount(6);
    await expect(figure(page, 'heatmap')).toContainText('tire·d.[SEP]');
    await open('own.json');
    await expect(figure(page, 'heatmap').locator('[data-weight]')).toHaveCount(30);

    // The manual names the default port, and the tests have their own.
    const frame = readFileSync(`${outputDir}/frame.html`, 'utf8').replace('http://localhost:4173/', baseURL);
    // To a browser, 127.0.0.1 is another site than localhost.
    const host = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(frame));
    await once(host.listen(0, '127.0.0.1').unref(), 'listening');
    const jupyter = await context.newPage();
    await jupyter.goto(`http://127.0.0.1:${host.address().port}/`);
    const live = jupyter.frameLocator('iframe');
    await figure(live, 'heatmap').getByRole('button', { name: 'chat' }).click();
    await expect(live.locator('[data-caption="attention"]')).toHaveText(/Writing chat, it put \d+% on cat/);
    host.close();

    await page.goto(await live.locator('.view-bar a').evaluate(({ href }) => href));
    await button(page, 'Keep in library').click();
    // The link held the very bytes of the file, so the library finds its twin.
    await expect(page.getByRole('combobox', { name: 'File' }).locator(':checked')).toHaveText('t5.json');
  });
});
