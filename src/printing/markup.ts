import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

/** A drawing as SVG that needs no style sheet. Only browsers know a transform in CSS, so it becomes an attribute. */
export function markupOf(drawing: ReactNode): string {
  return renderToStaticMarkup(drawing).replace(/<[^>]+>/g, (tag) =>
    tag
      // PDFKit refuses a dash of no length, which makes a dot.
      .replace(/ stroke-dasharray="[^"]*"/, (dashes) =>
        dashes.replace(/(?<=[" ,])0(?=[" ,])/g, '0.001'),
      )
      .replace(/ class="[^"]*"/, '')
      .replace(
        / style="transform:([^";]*)"/,
        (_, steps: string) => ` transform="${steps.replace(/px|deg/g, '')}"`,
      ),
  );
}

export function dataUrl(
  bytes: Uint8Array,
  type = bytes[0] === 0xff ? 'image/jpeg' : 'image/png',
): string {
  const CHUNK = 0x2000;
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return `data:${type};base64,${btoa(text)}`;
}
