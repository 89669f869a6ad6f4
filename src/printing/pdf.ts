import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import drawSvg from 'svg-to-pdfkit';
import { z } from 'zod';
import { isRecord } from '../engine/json.ts';
import { pageMarkup, type Job } from './job.tsx';
import type { Picture } from './pictures.ts';

const POINTS_A_MILLIMETRE = 72 / 25.4;

/** `onPage` is awaited after each page, so that a browser can show how far it has come. */
export async function writePdf({ kit, pages }: Job, onPage?: (done: number) => Promise<void>) {
  const document = new PDFDocument({
    ...{ autoFirstPage: false, font: '', pdfVersion: '1.7' },
    info: { Title: kit.game.title, Creator: 'Playbench' },
  });
  const bytes = toBytes(document);
  for (const { family, bytes } of kit.fonts.all) document.registerFont(family, bytes);
  askForTrueSize(
    document,
    pages.some(({ kind }) => kind === 'backs'),
  );
  for (const [at, page] of pages.entries()) {
    const [width, height] = page.size.map((side) => side * POINTS_A_MILLIMETRE);
    document.addPage({ size: [width, height], margin: 0 });
    drawSvg(document, kit.pictures.upright(pageMarkup(page)), 0, 0, {
      ...{ width, height, assumePt: true, preserveAspectRatio: 'none' },
      fontCallback: (family, isBold) => kit.fonts.named(family, isBold).family,
      imageCallback: (href) => kit.pictures.contentOf(href),
      warningCallback: () => undefined,
    });
    await onPage?.(at + 1);
  }
  document.end();
  return bytes;
}

/** Print dialogs that heed this start at actual size, and two-sided if there are backs. PDFKit has no setting for it. */
function askForTrueSize(document: PDFKit.PDFDocument, hasBacks: boolean): void {
  const root: unknown = Reflect.get(document, '_root');
  const ViewerPreferences = document.ref({
    PrintScaling: 'None',
    Duplex: hasBacks ? 'DuplexFlipLongEdge' : 'Simplex',
  });
  if (isRecord(root) && isRecord(root.data)) Object.assign(root.data, { ViewerPreferences });
}

const imageSchema = z.object({
  width: z.number(),
  height: z.number(),
  orientation: z.number().optional(),
});

/** PDFKit has this, but its types don't say so. */
type Opener = PDFKit.PDFDocument & { openImage?(bytes: Uint8Array): unknown };

/** A file can begin as a picture does, and still be one that no PDF can hold. */
export function openPicture(href: string, bytes: Uint8Array): Picture {
  try {
    const document: Opener = new PDFDocument({ font: '' });
    document.image(new Uint8Array(bytes).buffer);
    return { href, bytes, ...imageSchema.parse(document.openImage?.(bytes)) };
  } catch {
    return { problem: 'is damaged' };
  }
}
