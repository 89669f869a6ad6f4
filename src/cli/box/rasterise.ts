import { readFileSync } from 'node:fs';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Rasterise } from '../../printing/deck-images.tsx';
import type { Fonts } from '../../printing/fonts.ts';

export async function rasteriser(fonts: Fonts): Promise<Rasterise> {
  await initWasm(readFileSync(new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm'))));
  const fontBuffers = [...new Set(fonts.all.map(({ bytes }) => bytes))];
  const font = { fontBuffers, defaultFontFamily: fonts.of('text').font.familyName ?? undefined };
  // The renderer knows a font by what its file says, and not by what drawings call it.
  const described = (family: string) => {
    const { font: file } = fonts.named(family);
    const name = (file.getName('preferredFamily') ?? file.familyName ?? '').replace(
      /[&<"']/g,
      (sign) => `&#${sign.charCodeAt(0)};`,
    );
    const weight = Math.round((file['OS/2']?.usWeightClass ?? 400) / 100) * 100;
    return `style="font-family:'${name}';font-weight:${weight};font-style:${file['OS/2']?.fsSelection.italic ? 'italic' : 'normal'}"`;
  };
  return (svg) => {
    const named = svg.replace(/font-family="(Playbench \w+ Own)"/g, (_, family: string) =>
      described(family),
    );
    const drawing = new Resvg(named, { font });
    const image = drawing.render();
    const png = image.asPng();
    image.free();
    drawing.free();
    return Promise.resolve(png);
  };
}
