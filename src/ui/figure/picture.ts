/** A panel as a picture that needs nothing from the app: light, whole, and with its fonts inside. */
import { download } from '../../base/download';
import { messages } from '../../messages';
import { copyHtml } from './copy-html';
import './picture.css';
import { serialize, svgElement } from './svg-markup';

const PNG_SCALE = 2;
/** What the canvases of all browsers take, phones' included. */
const CANVAS = { side: 16_384, area: 16_000_000 };
/** Below this the smallest labels cannot be read. */
const LEAST_PNG_SCALE = 0.7;

/** A field scrolls its text, and a picture cannot, so there the text wraps in a box of the same look. */
function unfold(field: HTMLInputElement): void {
  const box = document.createElement('span');
  const { font, color, padding, border, borderRadius, flex, width } = getComputedStyle(field);
  Object.assign(box.style, {
    font,
    color,
    padding,
    border,
    borderRadius,
    flex,
    width,
    overflowWrap: 'anywhere',
  });
  box.textContent = field.value;
  field.before(box);
  field.style.display = 'none';
}

/** A copy beside the panel, where the same style rules reach it, as wide as its widest chart. */
function seatCopyOf(panel: HTMLElement): HTMLElement {
  const copy = panel.cloneNode(true) as HTMLElement;
  copy.classList.remove('solo');
  // Beside a figure that is shown alone, only what `stays` is laid out.
  copy.classList.add('sitter', 'stays');
  const choices = panel.querySelectorAll('select');
  copy.querySelectorAll('select').forEach((select, index) => (select.value = choices[index].value));
  const hidden = [...panel.querySelectorAll('.scroller')].map((part) => part.scrollWidth - part.clientWidth);
  copy.style.setProperty('width', `${panel.offsetWidth + Math.max(0, ...hidden)}px`, 'important');
  panel.after(copy);
  copy.style.zoom = '1';
  copy.style.zoom = String(1 / copy.currentCSSZoom);
  for (const field of copy.querySelectorAll('input'))
    if (field.scrollWidth > field.clientWidth) unfold(field);
  return copy;
}

/** All of this happens between two frames, so the user never sees the copy or the light theme. */
function draw(panel: HTMLElement): SVGElement {
  const { dataset } = document.documentElement;
  const { theme = '' } = dataset;
  dataset.theme = 'light';
  const copy = seatCopyOf(panel);
  try {
    const { x, y } = copy.getBoundingClientRect();
    const [width, height] = [
      Math.max(copy.offsetWidth, copy.scrollWidth),
      Math.max(copy.offsetHeight, copy.scrollHeight),
    ];
    return svgElement(
      'svg',
      {
        width,
        height,
        viewBox: `${x} ${y} ${width} ${height}`,
        role: 'img',
        'font-family': getComputedStyle(document.body).fontFamily,
      },
      svgElement('title', {}, panel.querySelector('h2')!.textContent),
      svgElement('rect', { x, y, width, height, fill: '#ffffff' }),
      ...copyHtml(copy),
    );
  } finally {
    copy.remove();
    dataset.theme = theme;
  }
}

async function dataAddress(address: URL): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(await download(address, messages.loading.failed(messages.loading.font)));
  await new Promise((resolve) => (reader.onloadend = resolve));
  return reader.result as string;
}

/** The app's own fonts that the picture uses. Chinese is set in the reader's system font, as it is in the app. */
async function fontRules(picture: SVGElement): Promise<string[]> {
  const families = [picture, ...picture.querySelectorAll('[font-family]')].flatMap((part) =>
    part.getAttribute('font-family')!.replaceAll('"', '').split(', '),
  );
  const faces = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter(({ style }) => families.includes(style.getPropertyValue('font-family').replaceAll('"', '')));
  return Promise.all(
    faces.map(async ({ cssText, parentStyleSheet }) => {
      const [sources, first] = /src: url\("([^"]+)"\)[^;]*/.exec(cssText)!;
      const address = new URL(first, parentStyleSheet!.href ?? document.baseURI);
      const data = first.startsWith('data:') ? first : await dataAddress(address);
      return cssText.replace(sources, `src: url("${data}")`);
    }),
  );
}

export async function svgOf(panel: HTMLElement): Promise<string> {
  const picture = draw(panel);
  picture.firstChild!.after(svgElement('style', {}, (await fontRules(picture)).join('\n')));
  return serialize(picture);
}

export async function pngOf(panel: HTMLElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([await svgOf(panel)], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = image;
  const scale = Math.min(
    PNG_SCALE,
    CANVAS.side / Math.max(width, height),
    Math.sqrt(CANVAS.area / (width * height)),
  );
  if (scale < LEAST_PNG_SCALE) throw new Error(messages.figures.tooLargeForPng);
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
