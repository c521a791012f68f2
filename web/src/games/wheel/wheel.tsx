import "./wheel.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { wedgeName } from "./commentary";

export const SPIN_MS = 2400;
const RADIUS = 92;

interface Props {
  wedges: Schemas["Wedge"][];
  /** The wheel turns whenever this is a new object. */
  landing?: Schemas["Spun"];
  /** Where it stands until something lands. By default the pointer is between two wedges. */
  resting?: number;
}

export function Wheel({ wedges, landing, resting = -0.5 }: Props) {
  const step = 360 / wedges.length;
  const [first] = useState(landing);
  const [{ turns, landed }, setRest] = useState({ turns: 0, landed: first?.wedge });
  const wedge = landed ?? resting;
  useLayoutEffect(() => {
    if (landing && landing !== first) setRest({ turns: turns + 3, landed: landing.wedge });
  }, [landing]);

  const rotation = {
    rotate: `${turns * 360 - wedge * step}deg`,
    "--spin": `${turns > 0 ? SPIN_MS : 0}ms`,
  };
  return (
    <svg class="wheel" viewBox="-106 -110 212 216" aria-hidden="true">
      <circle class="rim" r={RADIUS + 6} />
      <g class="disc" style={rotation}>
        {wedges.map((value, index) => (
          <g
            class={typeof value === "number" ? `shade-${index % 6}` : value}
            transform={`rotate(${index * step})`}
          >
            <path d={slice(step)} data-wedge={index} />
            <text
              transform={`translate(0 ${7 - RADIUS}) rotate(90)`}
              font-size={Math.min(step * 0.7, typeof value === "number" ? 13 : 8)}
            >
              {wedgeName(value)}
            </text>
            <circle class="peg" r="1.8" cy={-RADIUS - 6} transform={`rotate(${step / 2})`} />
          </g>
        ))}
      </g>
      <circle class="hub" r="22" />
      <path class="star" d="M0 -15 L4 -4 L15 0 L4 4 L0 15 L-4 4 L-15 0 L-4 -4Z" />
      <path class="pointer" d="M-8 -109 H8 L0 -90Z" />
    </svg>
  );
}

/** A wedge that points straight up. Two arcs, so that one wedge can be the whole wheel. */
function slice(degrees: number): string {
  const half = (degrees * Math.PI) / 360;
  const [x, y] = [RADIUS * Math.sin(half), -RADIUS * Math.cos(half)];
  const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
  return `M0 0 L${-x} ${y} ${arc} 0 ${-RADIUS} ${arc} ${x} ${y}Z`;
}
