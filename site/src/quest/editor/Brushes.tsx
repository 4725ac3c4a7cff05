import { useCallback } from "preact/hooks";
import { Canvas, type Frame } from "../../boards/kit/Canvas";
import type { Brush, BrushGroup, SpriteKind, Theme, TileKind } from "../../engine/generated/quest";
import { say, texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { creaturePicture } from "../art/creatures";
import { TILE } from "../art/pixels";
import { decorativeLayout, makePiece } from "../render/decorativeLayout";
import { drawContents } from "../render/staticLevel";
import { surfaceOn } from "../render/surface";
import { Terrain } from "../render/terrain";
import { TileMap } from "../render/tileMap";
import { brush, chooseBrush } from "./editorState";

const t = texts("quest.brushes");

const SPRITES: readonly (TileKind & SpriteKind)[] = [
  "crate",
  "lift",
  "beetle",
  "hedgehog",
  "bat",
  "wasp",
  "frog",
  "flame",
];
const TALL: readonly TileKind[] = ["start", "portal", "checkpoint", "flame"];

export function Brushes({ groups, theme }: { groups: BrushGroup[]; theme: Theme }) {
  return (
    <section class="quest-brushes" aria-label={t("tiles")}>
      {groups.map((group) => (
        <fieldset key={group.name.key}>
          <legend>{say(group.name)}</legend>
          <div>
            {group.brushes.map((each) => (
              <label key={each.character} title={`${say(each.name)} (${each.character})`}>
                <input
                  type="radio"
                  name="brush"
                  aria-label={say(each.name)}
                  checked={each.character === brush.value}
                  onClick={() => chooseBrush(each.character)}
                />
                {each.kind === "air" ? <Icon name="erase" /> : <Sample of={each} theme={theme} />}
              </label>
            ))}
          </div>
        </fieldset>
      ))}
    </section>
  );
}

function Sample({ of: { kind, colour }, theme }: { of: Brush; theme: Theme }) {
  const draw = useCallback(
    (frame: Frame) => {
      const tall = TALL.includes(kind);
      const surface = surfaceOn(frame, (width) => Math.floor(width / (tall ? 21 : 14)));
      surface.lookAt((TILE - frame.width / surface.size) / 2, (tall ? 0 : 3.5) - frame.height / surface.size / 2);
      const sprite = SPRITES.find((each) => each === kind);
      if (sprite) {
        surface.put(creaturePicture(sprite, TILE, 0, false), TILE / 2, TILE);
        return false;
      }
      const layout = decorativeLayout(theme, [kind === "wall" ? "#" : "."], [{ ...makePiece(kind, 0, 0), colour }]);
      // A false wall and a bridge are shown as they look while they seem solid.
      const tiles = new TileMap({ ...layout, hidden_rooms: kind === "false_wall" ? [[[0, 0]]] : [] }, [], false);
      drawContents(surface, new Terrain(tiles), [], new Map(kind === "bridge" ? [[colour, 1]] : []));
      return false;
    },
    [kind, colour, theme],
  );
  return <Canvas draw={draw} />;
}
