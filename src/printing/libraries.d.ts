declare module 'svg-to-pdfkit' {
  interface Settings {
    width: number;
    height: number;
    preserveAspectRatio: string;
    assumePt: boolean;
    fontCallback(family: string, isBold: boolean): string;
    imageCallback(href: string): string;
    warningCallback(message: string): void;
  }
  export default function draw(
    document: PDFKit.PDFDocument,
    svg: string,
    x: number,
    y: number,
    settings: Settings,
  ): void;
}

declare module 'pdfkit/output' {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array<ArrayBuffer>>;
}
