import type { Figure } from "../../charts/export/figure";
import { PNG_SCALE, svgOf } from "../../charts/export/svg";

export async function addressOf(figure: Figure): Promise<string> {
  return `data:image/svg+xml,${encodeURIComponent(await svgOf(figure))}`;
}

export async function pngOf(figure: Figure): Promise<Blob> {
  const image = Object.assign(new Image(), { src: await addressOf(figure) });
  await image.decode();
  const canvas = new OffscreenCanvas(figure.width * PNG_SCALE, figure.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
