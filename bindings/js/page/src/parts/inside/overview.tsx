/** All the layers in one picture, with the states of each number of tiles added up. */

import type { Cell, Layer } from "hupai";

import { useText } from "../../text";
import { FACE_IMAGES } from "../../tiles/art";
import { sum } from "./paths";

const [ACROSS, UP, MARGIN, TILE_HEIGHT] = [24, 12, 4, 26];

interface Props {
  layers: Layer[];
  /** The reader's hand, if it is among these deals. */
  path?: Cell[];
  index: number;
  size: number;
  setIndex: (index: number) => void;
}

export function Overview({ layers, path, index, size, setIndex }: Props) {
  const text = useText();
  const x = (layer: number) => MARGIN + ACROSS * (layer + 0.5);
  const y = (tiles: number) => UP * (size - tiles + 1);
  const counts = Array.from({ length: size + 1 }, (_, tiles) => tiles);
  const digits = layers.map(({ cells }) =>
    counts.map((tiles) => Math.log10(1 + Number(sum(cells.filter((cell) => cell.tiles === tiles))))),
  );
  const most = Math.max(...digits.flat());
  const [width, height] = [x(layers.length), y(-1) + TILE_HEIGHT + 2];
  const last = path?.at(-1)?.tiles ?? 0;
  return (
    <figure>
      <svg
        class="overview"
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: `${1.3 * width}px` }}
        role="img"
        aria-label={text.overview(size)}
      >
        {layers.map(({ tile }, at) => (
          <g class={at === index ? "layer current" : "layer"} onClick={() => setIndex(at)}>
            <rect x={x(at) - ACROSS / 2} width={ACROSS} height={height} rx="4" />
            {digits[at]?.map(
              (length, tiles) =>
                length > 0 && <circle cx={x(at)} cy={y(tiles)} r={1.2 + (4.2 * length) / most} />,
            )}
            <rect class="face" x={x(at) - 9.5} y={y(-1)} width="19" height={TILE_HEIGHT - 1} rx="2" />
            <image
              href={FACE_IMAGES.get(tile)}
              x={x(at) - 9.5}
              y={y(-1)}
              width="19"
              height={TILE_HEIGHT - 1}
            />
          </g>
        ))}
        {path && (
          <polyline
            points={[`${x(-0.5)},${y(0)}`, ...path.map((cell, at) => `${x(at)},${y(cell.tiles)}`)].join(" ")}
          />
        )}
        {path && path.length < layers.length && (
          <path class="end" d={`M${x(path.length) - 7} ${y(last) - 7}l14 14m0-14l-14 14`} />
        )}
      </svg>
      <figcaption class="quiet">{text.overview(size)}</figcaption>
    </figure>
  );
}
