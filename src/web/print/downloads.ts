import { zipSync } from 'fflate';
import { deckImages, type Rasterise } from '../../printing/deck-images.tsx';
import type { Fonts } from '../../printing/fonts.ts';
import type { Job } from '../../printing/job.tsx';
import { dataUrl } from '../../printing/markup.ts';
import { downloadBlob } from '../../ui/files.tsx';

/** Lets the page draw. Unlike a timer, a message isn't slowed in a tab that is out of sight. */
const breathe = () =>
  new Promise<void>((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume();
    port2.postMessage(undefined);
  });

export async function downloadPdf(job: Job, onPage: (done: number) => void): Promise<void> {
  const { writePdf } = await import('../../printing/pdf.ts');
  const bytes = await writePdf(job, (done) => {
    onPage(done);
    return breathe();
  });
  downloadBlob(`${job.kit.game.id}.pdf`, new Blob([bytes], { type: 'application/pdf' }));
}

export async function downloadImages(job: Job): Promise<void> {
  const { files } = await deckImages(job, rasteriser(job.kit.fonts));
  const zip = zipSync(Object.fromEntries(files), { level: 0 });
  downloadBlob(`${job.kit.game.id}-images.zip`, new Blob([new Uint8Array(zip)]));
}

/** An SVG that is shown as a picture can fetch nothing, so its fonts go inside it. */
function rasteriser(fonts: Fonts): Rasterise {
  const faces = fonts.all.map(
    ({ family, bytes }) =>
      `@font-face{font-family:"${family}";src:url(${dataUrl(bytes, 'font/sfnt')})}`,
  );
  return async (svg, width, height) => {
    const styled = svg.replace('>', () => `><style>${faces.join('')}</style>`);
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([styled], { type: 'image/svg+xml' }));
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')?.drawImage(image, 0, 0);
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  };
}
