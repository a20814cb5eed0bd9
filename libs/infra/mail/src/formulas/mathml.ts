import { escapeHtml } from '../escape-html';
import type { MathElement } from './math-element';

/** Those that MathML Core defines. */
const ATTRIBUTES = new Set([
  ...['display', 'displaystyle', 'scriptlevel', 'mathvariant', 'mathsize', 'mathcolor', 'mathbackground'],
  ...['form', 'stretchy', 'symmetric', 'largeop', 'movablelimits', 'minsize', 'maxsize', 'lspace', 'rspace'],
  ...['width', 'height', 'depth', 'voffset', 'linethickness', 'accent', 'accentunder'],
]);

/** temml's classes that our style sheets draw. Its others only nudge a glyph. */
const TEMML_CLASSES = new Set([
  ...['tml-left', 'tml-right', 'tml-overline', 'tml-underline', 'tml-fbox', 'tml-vec', 'tml-prime'],
  ...['longdiv-top', 'actuarial', 'circle-pad', 'phasor-bottom'],
]);

/** Pages allow no style attribute, so the styles that carry meaning become classes. */
const STYLE_CLASSES: [className: string, property: string, value: RegExp][] = [
  ['tml-fbox', 'border', /./],
  ['tml-left', 'text-align', /left/],
  ['rule-above', 'border-top', /./],
  ['rule-below', 'border-bottom', /./],
  ['rule-left', 'border-left', /./],
  ['rule-right', 'border-right', /./],
  ['flush-left', 'padding-left', /^0[a-z]*$/],
  ['flush-right', 'padding-right', /^0[a-z]*$/],
  ['gap-left', 'padding-left', /^1em$/],
  ['tml-bold', 'font-weight', /bold/],
  ['mirrored', 'transform', /scaleX/],
  ['lap-base', 'position', /relative/],
  ['lap-left', 'right', /^0$/],
];

/** A part with more characters than this may be wider than a phone, and a line cannot break inside it. */
const WIDE = 16;

/** A formula that may not fit is put in a box that scrolls, also by keyboard. */
export function toMathml(root: MathElement, display: boolean): string {
  const isWide = display ? widthOf(root) > WIDE : root.children.some((part) => widthOf(part) > WIDE);
  if (!display && !isWide) return markupOf(root);
  return `<span class="formula${display ? ' display' : ''}"${isWide ? ' tabindex="0"' : ''}>${markupOf(root)}</span>`;
}

function markupOf(element: MathElement): string {
  const { text, children } = element;
  const tag = isDrawnAsRow(element) ? 'mrow' : element.tag;
  const attributes = attributesOf(element).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  return `<${tag}${attributes.join('')}>${escapeHtml(text)}${children.map(markupOf).join('')}</${tag}>`;
}

/**
 * Only some browsers draw a `menclose`, so our style sheets draw it in all. A prime is already small and raised, and
 * Chromium would shrink and raise it again.
 */
function isDrawnAsRow({ tag, children: [, script] }: MathElement): boolean {
  const signs = script?.children.length ? script.children : [script];
  return tag === 'menclose' || (tag === 'msup' && signs.every((sign) => sign?.text === '′'));
}

function attributesOf({ attributes, classes, style }: MathElement): [name: string, value: string][] {
  const styles: Record<string, string> = { ...style };
  if (attributes.style?.includes('bold')) styles['font-weight'] = 'bold';
  const names = [
    ...(attributes.notation?.match(/\w+strike/g) ?? []),
    ...classes.filter((name) => TEMML_CLASSES.has(name)),
    ...STYLE_CLASSES.filter(([, property, value]) => value.test(styles[property] ?? '')).map(
      ([name]) => name,
    ),
  ];
  const all = {
    ...Object.fromEntries(Object.entries(attributes).filter(([name]) => ATTRIBUTES.has(name))),
    ...(style.color && { mathcolor: style.color }),
    ...(style['math-depth'] && { scriptlevel: style['math-depth'] }),
    ...(names.length > 0 && { class: names.join(' ') }),
  };
  return Object.entries(all);
}

/** Roughly, in characters. */
function widthOf({ tag, text, children, attributes }: MathElement): number {
  const widths = children.map(widthOf);
  if (tag === 'mfrac' || tag === 'mtable') return Math.max(0, ...widths);
  const own = tag === 'mspace' ? Math.min(2 * parseFloat(attributes.width ?? '0'), 20) : text.length;
  return widths.reduce((sum, width) => sum + width, own + Number(tag === 'mtd' || tag === 'mo'));
}
