// The pictures in drawings, made fit for renderers other than a browser.
import { remember } from '../faces/type.ts';
import { dataUrl } from './markup.ts';

interface Found {
  /** In pixels, as it is stored. */
  readonly width: number;
  readonly height: number;
  readonly orientation?: number;
  /** What drawings call it. */
  readonly href: string;
  readonly bytes: Uint8Array;
}

export type Picture = Found | { readonly problem: string };

/** By Exif orientation, from 2: how a photo is turned to stand upright. */
const TURNS = [[-1, 0, 0, 1], [-1, 0, 0, -1], [1, 0, 0, -1], [0, 1, 1, 0], [0, 1, -1, 0], [0, -1, -1, 0], [0, -1, 1, 0]]; // prettier-ignore
const EXIF = [...'Exif\0\0'].map((letter) => letter.charCodeAt(0));

export class Pictures {
  private readonly byHref: ReadonlyMap<string, Found>;
  private readonly urls = new Map<string, string>();

  /** By the names that cards and the rules page give. */
  constructor(readonly byName: ReadonlyMap<string, Picture>) {
    const found = [...byName.values()].filter((picture) => 'href' in picture);
    this.byHref = new Map(found.map((picture) => [picture.href, picture]));
  }

  hrefOf(name: string): string | undefined {
    const picture = this.byName.get(name);
    return picture && 'href' in picture ? picture.href : undefined;
  }

  /** Its content as a URL, with no Exif turn. Any other address leads nowhere, so no other file is read. */
  contentOf(href: string): string {
    if (href.startsWith('data:')) return href;
    const picture = this.byHref.get(href);
    if (!picture) return '';
    return remember(this.urls, href, () => {
      const bytes = new Uint8Array(picture.bytes);
      if (turnOf(picture))
        bytes[bytes.findIndex((_, at) => EXIF.every((byte, step) => bytes[at + step] === byte))] =
          0;
      return dataUrl(bytes);
    });
  }

  /** A phone stores a photo on its side. Browsers stand it up, and other renderers need to be told. */
  upright(markup: string): string {
    return markup.replace(/<image ([^>]*)><\/image>/g, (image, attributes: string) => {
      const picture = this.byHref.get(/href="([^"]*)"/.exec(attributes)?.[1] ?? '');
      const turn = picture && turnOf(picture);
      if (!turn) return image;
      const { href, width, height } = picture;
      const [across, down] = turn[0] === 0 ? [height, width] : [width, height];
      const clip = /clip-path="[^"]*"/.exec(attributes)?.[0] ?? '';
      const box = attributes.replace(/(href|clip-path)="[^"]*"/g, '');
      const placed = `matrix(${turn.join(' ')} ${across / 2} ${down / 2}) translate(${-width / 2} ${-height / 2})`;
      const inner = `<image href="${href}" width="${width}" height="${height}"></image>`;
      return `<g ${clip}><svg ${box} viewBox="0 0 ${across} ${down}"><g transform="${placed}">${inner}</g></svg></g>`;
    });
  }
}

const turnOf = ({ orientation = 1 }: Found): number[] | undefined => TURNS[orientation - 2];
