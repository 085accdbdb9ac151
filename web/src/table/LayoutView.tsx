import { Fan } from "../ui/cards/Fan";
import "./layout-view.css";
import type { Layout } from "../lib/wire";

export function LayoutView({ layout }: { layout: Layout }) {
  return (
    <span class="layout-view">
      {layout.melds.map((meld) => (
        <Fan key={meld.join()} cards={meld} />
      ))}
      {layout.loose.length > 0 && (
        <span class="loose">
          <Fan cards={layout.loose} />
        </span>
      )}
    </span>
  );
}
