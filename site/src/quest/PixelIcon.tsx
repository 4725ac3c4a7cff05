import { Canvas } from "../boards/kit/Canvas";
import { gemPicture } from "./art/fixtures";
import type { Picture } from "./art/pixels";
import { surfaceOn } from "./render/surface";

/** One of the game's pictures as decoration, as large as whole pixels fit its box. */
export function PixelIcon({ getPicture, class: look }: { getPicture: () => Picture; class: string }) {
  return (
    <Canvas
      class={look}
      draw={(frame) => {
        const picture = getPicture();
        const surface = surfaceOn(frame, (width, height) =>
          Math.floor(Math.min(width / picture.width, height / picture.height)),
        );
        surface.lookAt(0, 0);
        surface.context.drawImage(
          picture,
          surface.snap((frame.width / surface.size - picture.width) / 2),
          surface.snap((frame.height / surface.size - picture.height) / 2),
        );
        return false;
      }}
    />
  );
}

export function Gem() {
  return <PixelIcon class="quest-gem" getPicture={() => gemPicture(0, false)} />;
}
